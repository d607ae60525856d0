// The engine's slow functions, in one module so that they can run in a worker or be loaded on demand.

import { shellsFor } from './board/attacks.ts';
import { afterAttack, newBoard } from './board/board-state.ts';
import type { Rules } from './board/rules.ts';
import type { Fleet } from './board/ships.ts';
import { isFleetSunk } from './board/shot-chart.ts';
import { chooseAttack } from './bots/choose-attack.ts';

export { hintFor } from './advice/hint.ts';
export { habitsOf } from './bots/learn-player-habits.ts';
export { chooseAttack };

/** The par of a solo hunt: the number of turns that the Admiral needs to sink this fleet. */
export function parOf(rules: Rules, fleet: Fleet, seed: string): number {
  const admiral = { kind: 'computer', level: 'admiral', seed } as const;
  let board = newBoard(rules, fleet);
  while (!isFleetSunk(board.chart))
    board = afterAttack(board, chooseAttack(admiral, board.chart, shellsFor(board.chart)));
  return board.chart.reports.length;
}
