// Model-translated.
import { count, shots } from '../../../i18n/ro/counts.ts';
import type en from './en.ts';

export default {
  name: 'Zilnic',
  puzzle: 'Jocul zilei',
  past: 'Joc din arhivă',
  practice: 'Antrenament',
  another: 'Încă un joc',
  goal: (par) => `Scufundă flota din puține trageri. Ținta e ${par}: atâtea a folosit calculatorul.`,
  streak: count({ one: '# zi la rând', few: '# zile la rând', other: '# de zile la rând' }),
  late: 'Prea târziu pentru serie',
  streaks: (streak, best) => `Seria zilnică: ${streak}. Cea mai lungă: ${best}.`,
  result: (date, fired, par) => `Miniflota ${date}: ${shots(fired)}, ținta ${par}`,
} satisfies typeof en;
