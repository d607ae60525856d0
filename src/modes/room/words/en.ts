import { count } from '../../../i18n/en/counts.ts';

export default {
  name: 'Room',
  create: 'Create room',
  about: 'Race a whole party, with the TV as a big screen. Daily table and tournaments too.',
  racing: 'A race is on',
  members: count({ one: '# member', other: '# members' }),
};
