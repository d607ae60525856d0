import { isDownToOne, resultOf } from '../../engine/board/shot-chart.ts';
import type { MatchView } from '../../engine/match/view.ts';

/** In the order of the faces on a portrait's strip. */
export const MOODS = ['calm', 'gleeful', 'vexed', 'hurt', 'worried', 'beaten'] as const;
export type Mood = (typeof MOODS)[number];

/** After the computer is hit, its next miss is ignored, so that the wince stays on screen. */
export function moodIn({ outcome, log, opponent }: MatchView): Mood {
  if (outcome) return outcome === 'victory' ? 'beaten' : 'gleeful';
  const hit = log.slice(-2).findLast(({ report }) => resultOf(report) !== 'water');
  if (hit?.board === 'own') return 'gleeful';
  if (hit && hit === log.at(-1)) return 'hurt';
  if (isDownToOne(opponent.chart)) return 'worried';
  if (hit) return 'hurt';
  return log.at(-1)?.board === 'own' ? 'vexed' : 'calm';
}
