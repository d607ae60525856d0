import { count } from '../../../i18n/ro/counts.ts';

export default {
  name: 'Cameră',
  create: 'Creează o cameră',
  about: 'Curse în grup, clasament zilnic și turnee. Sau intră cu codul unei camere.',
  racing: 'O cursă e în toi',
  members: count({ one: '# membru', few: '# membri', other: '# de membri' }),
};
