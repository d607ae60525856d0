import { count } from '../../../i18n/en/counts.ts';

export default {
  name: 'Room',
  create: 'Create room',
  about: 'A race for a whole party, a daily table, tournaments. Or enter a room’s code.',
  racing: 'A race is on',
  members: count({ one: '# member', other: '# members' }),
};
