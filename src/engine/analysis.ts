// The engine's slow functions, in one module so that they can run in a worker or be loaded on demand.

import { chooseAttack } from './bots/levels.ts';
import { shellsFor } from './sea/attacks.ts';
import { isFleetSunk } from './sea/chart.ts';
import type { Rules } from './sea/rules.ts';
import type { Fleet } from './sea/ships.ts';
import { attacked, hide } from './sea/waters.ts';

export { hintFor } from './advice/hint.ts';
export { habitsOf } from './bots/habits.ts';
export { chooseAttack };

/** The par of a solo hunt: the number of turns that the Admiral needs to sink this fleet. */
export function parOf(rules: Rules, fleet: Fleet, seed: string): number {
  const admiral = { kind: 'computer', level: 'admiral', seed } as const;
  let board = hide(rules, fleet);
  while (!isFleetSunk(board.chart))
    board = attacked(board, chooseAttack(admiral, board.chart, shellsFor(board.chart)));
  return board.chart.reports.length;
}
