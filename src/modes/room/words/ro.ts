import { count } from '../../../i18n/ro/counts.ts';

export default {
  name: 'Cameră',
  create: 'Creează o cameră',
  about: 'Curse în grup, cu televizorul ca ecran mare. Plus clasament zilnic și turnee.',
  racing: 'O cursă e în toi',
  members: count({ one: '# membru', few: '# membri', other: '# de membri' }),
};
