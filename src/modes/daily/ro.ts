// Model-translated.
import { count, shots } from '../../i18n/ro/counts.ts';
import type en from './en.ts';

export default {
  name: 'Zilnic',
  streak: count({ one: '# zi la rând', few: '# zile la rând', other: '# de zile la rând' }),
  streaks: (streak, best) => `Seria zilnică: ${streak}. Cea mai lungă: ${best}.`,
  result: (date, fired, par) => `Miniflota ${date}: ${shots(fired)}, ținta ${par}`,
} satisfies typeof en;
