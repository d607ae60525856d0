import { isDownToOne, resultOf } from '../../engine/board/chart.ts';
import type { MatchView } from '../../engine/match/view.ts';

/** In the order of the faces on a portrait's strip. */
export const MOODS = ['calm', 'gleeful', 'vexed', 'hurt', 'worried', 'beaten'] as const;
export type Mood = (typeof MOODS)[number];

/** How the enemy takes the game so far. Its own miss is passed over after a blow, or no wince would last. */
export function moodIn({ outcome, log, opponent }: MatchView): Mood {
  if (outcome) return outcome === 'victory' ? 'beaten' : 'gleeful';
  const blow = log.slice(-2).findLast(({ report }) => resultOf(report) !== 'water');
  if (blow?.board === 'own') return 'gleeful';
  if (blow && blow === log.at(-1)) return 'hurt';
  if (isDownToOne(opponent.chart)) return 'worried';
  if (blow) return 'hurt';
  return log.at(-1)?.board === 'own' ? 'vexed' : 'calm';
}
