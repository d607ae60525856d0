import { expect, it } from 'vitest';
import { blankChart, withAnswer } from '../../src/engine/board/shot-chart.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { moodIn } from '../../src/game/opponent/mood.ts';

const sunk = (cell) => ({ cell, result: 'sunk', ship: [cell] });

/** `turns` is like `opponent hit, own water`: the board that each shot landed on, and its result. */
function viewAfter(turns, wrecks = 0, outcome = null) {
  const log = turns
    .split(', ')
    .filter(Boolean)
    .map((turn) => turn.split(' '))
    .map(([board, result]) => ({ board, report: { answers: [{ cell: 0, result }] } }));
  const chart = [sunk(0), sunk(6)].slice(0, wrecks).reduce(withAnswer, blankChart(PRESETS.mini));
  return { log, outcome, opponent: { chart } };
}

it.each([
  ['calm', viewAfter('')],
  ['calm', viewAfter('own water, opponent water')],
  ['vexed', viewAfter('opponent water, own water')],
  ['hurt', viewAfter('opponent hit')],
  ['hurt', viewAfter('opponent hit, own water')],
  ['gleeful', viewAfter('opponent hit, own hit')],
  ['hurt', viewAfter('opponent sunk', 2)],
  ['worried', viewAfter('opponent sunk, own water', 2)],
  ['gleeful', viewAfter('opponent water, own sunk', 2)],
  ['beaten', viewAfter('opponent sunk', 2, 'victory')],
  ['gleeful', viewAfter('own sunk', 2, 'defeat')],
])('the enemy is %s (%#)', (mood, view) => {
  expect(moodIn(view)).toBe(mood);
});
