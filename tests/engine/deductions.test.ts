import { expect, test } from 'vitest';
import { newBoard } from '../../src/engine/board/board-state.ts';
import { range } from '../../src/engine/board/cells.ts';
import { ringsOf, ruledOut } from '../../src/engine/board/deductions.ts';
import { drawFleet } from '../../src/engine/board/layouts.ts';
import { cellsMarked, isFleetSunk } from '../../src/engine/board/shot-chart.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { randomFor } from '../../src/engine/random.ts';
import { cell, chartAfter, fleet, named, shelled } from '../support/boards.ts';
import { trials } from '../support/trial-count.ts';

const { sonar, standard, sea } = PRESETS;
const SHIPS = fleet('1 1,1 2', '4 4', '7 7');
const names = (cells) => cells.map((each) => named(each));

test.each([
  ['Sonar', sonar, trials(2000)],
  ['Standard with sonar', { ...standard, hasSonar: true }, 10],
  ['Sea Battle with sonar', { ...sea, hasSonar: true }, 10],
])(
  'a ruled-out cell never holds a ship, and a lit ring always does: %s, %j, %i games',
  { timeout: 120_000 },
  (_, rules, games) => {
    const faults = [];
    let cleared = 0;
    for (const seed of range(games)) {
      const random = randomFor(String(seed), 'reading');
      let board = newBoard(rules, drawFleet(rules, random));
      const isShip = (each) => board.fleet.some((ship) => ship.includes(each));
      while (!isFleetSunk(board.chart)) {
        const { chart } = board;
        const empty = ruledOut(chart);
        cleared += empty.length;
        if (empty.some(isShip) || !ringsOf(chart).every(({ cells }) => cells.some(isShip))) faults.push(seed);
        // Mostly a player who reads the board, and now and then one who does not.
        const open = cellsMarked(chart, 'unknown').filter(
          (each) => !empty.includes(each) || random.below(8) === 0,
        );
        board = shelled(board, random.pick(open));
      }
    }
    expect(faults).toEqual([]);
    expect(cleared).toBeGreaterThan(games * 50);
  },
);

test('a ping rules out what is inside its ring, and lights only cells that can hold a ship', () => {
  const chart = chartAfter(sonar, SHIPS, '7 1', '4 2');
  expect(names(ruledOut(chart))).toEqual(expect.arrayContaining(['2 1', '3 2', '4 3', '7 6']));
  expect(names(ringsOf(chart)[1].cells)).toEqual(['2 2', '3 3', '4 4']);
});

test('a ring is explained by a known ship, and tells a wreck from a hit', () => {
  const last = (...shots) => ringsOf(chartAfter(sonar, SHIPS, ...shots)).at(-1);
  expect(last('4 2').explainedBy).toBeUndefined();
  expect(last('4 2', '4 4')).toMatchObject({ explainedBy: 'sunk', cells: [cell('4 4')] });
  expect(last('1 1', '3 1')).toMatchObject({ explainedBy: 'hit', cells: [cell('1 1')] });
});
