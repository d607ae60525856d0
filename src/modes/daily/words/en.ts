import { count, shots } from '../../../i18n/en/counts.ts';

export default {
  name: 'Daily',
  puzzle: 'Daily puzzle',
  past: 'Past puzzle',
  practice: 'Practice hunt',
  another: 'Another puzzle',
  goal: (par: number): string => `Sink the fleet in few shots. Par is ${par}: what the computer needed.`,
  streak: count({ one: '# day in a row', other: '# days in a row' }),
  late: 'Too late for the streak',
  streaks: (streak: number, best: number): string => `Daily streak: ${streak}. Your longest: ${best}.`,
  result: (date: string, fired: number, par: number): string =>
    `Miniflota ${date}: ${shots(fired)}, par ${par}`,
};
