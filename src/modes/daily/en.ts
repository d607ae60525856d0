import { count, shots } from '../../i18n/en/counts.ts';

export default {
  name: 'Daily',
  streak: count({ one: '# day in a row', other: '# days in a row' }),
  streaks: (streak: number, best: number): string => `Daily streak: ${streak}. Your longest: ${best}.`,
  result: (date: string, fired: number, par: number): string =>
    `Miniflota ${date}: ${shots(fired)}, par ${par}`,
};
