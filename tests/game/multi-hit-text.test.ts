import { expect, test } from 'vitest';
import { describeMultiHit, withSalvoLeft } from '../../src/game/battle/multi-hit-text.ts';
import { cell, chartAfter, fleet, mini } from '../support/boards.ts';

const SALVO = { ...mini, hasSalvo: true };

test.each([
  [['4 4', '2 7'], undefined, 'Hit'],
  [['4 4', '4 5', '2 7'], 'You took 2 hits and lost 1 ship', 'Hit. Your salvo is now 2'],
  [['4 4', '1 1', '7 7'], 'You took 3 hits and lost 2 ships', 'Hit. Your salvo is now 1'],
])('a salvo at %j is told whole, with what is left of the player’s own', (cells, told, withLeft) => {
  const chart = chartAfter(SALVO, fleet('4 4,4 5', '1 1', '7 7'), {
    type: 'fire',
    cells: cells.map((at) => cell(at)),
  });
  const turn = { board: 'own', report: chart.reports[0] };
  expect([describeMultiHit(turn), withSalvoLeft('Hit', { rules: SALVO, own: { chart } }, turn)]).toEqual([
    told,
    withLeft,
  ]);
});
