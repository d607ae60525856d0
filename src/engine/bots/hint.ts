import { LED_LIMITS } from '../led/led-board.ts';
import { oddsOf } from '../odds/odds.ts';
import { randomFor } from '../random.ts';
import type { Cell } from '../sea/cells.ts';
import { type Chart, cellsMarked } from '../sea/chart.ts';
import { admiral } from './admiral.ts';
import { bestOf } from './choosing.ts';
import { finishingCells } from './finishing.ts';
import { guaranteedShot } from './guarantee.ts';

/**
 * - `certain`: a ship is there.
 * - `finish`: it follows up a hit.
 * - `likeliest`: no cell is likelier, or not by enough to show.
 * - `informative`: another cell is likelier, but this one narrows the search more.
 * - `safest`: whatever it answers, the attempts left are enough to win.
 */
export type HintReason = 'certain' | 'finish' | 'likeliest' | 'informative' | 'safest';

export interface Hint {
  readonly cell: Cell;
  /** By cell, its chance of holding a ship. */
  readonly chances: readonly number[];
  readonly reason: HintReason;
}

/** A chance within this share of the best looks the same on a heat map, and sampling may swap the two. */
const AS_LIKELY = 0.97;

/**
 * The shot to suggest in a game that is not over. `attemptsLeft` matters only where sinkings are hidden, and
 * defaults to what the LED board's usual limit leaves.
 */
export function hintFor(chart: Chart, attemptsLeft = LED_LIMITS.normal - chart.answers.length): Hint {
  const { chances } = oddsOf(chart);
  const chanceOf = (cell: Cell): number => chances[cell] ?? 0;
  const hint = (cell: Cell, reason: HintReason): Hint => ({ cell, chances, reason });
  const [likeliest = 0] = bestOf(cellsMarked(chart, 'unknown'), chanceOf);

  if (chart.rules.hidesSinkings) {
    if (chanceOf(likeliest) === 1) return hint(likeliest, 'certain');
    const safe = guaranteedShot(chart, attemptsLeft);
    return safe === undefined ? hint(likeliest, 'likeliest') : hint(safe, 'safest');
  }
  const cell = admiral(chart, randomFor('hint', `shot ${chart.answers.length}`), []);
  if (chanceOf(cell) === 1) return hint(cell, 'certain');
  if (finishingCells(chart).includes(cell)) return hint(cell, 'finish');
  return hint(cell, chanceOf(cell) >= AS_LIKELY * chanceOf(likeliest) ? 'likeliest' : 'informative');
}
