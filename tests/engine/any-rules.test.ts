import { describe, expect, test } from 'vitest';
import { isGood, judgeAttack } from '../../src/engine/advice/verdicts.ts';
import { chooseAttack, habitsOf, hintFor, parOf } from '../../src/engine/analysis.ts';
import { refusalOf, shellsFor } from '../../src/engine/board/attacks.ts';
import { afterAttack, newBoard } from '../../src/engine/board/board-state.ts';
import { range } from '../../src/engine/board/cells.ts';
import { drawFleet } from '../../src/engine/board/layouts.ts';
import { isLegalFleet } from '../../src/engine/board/ships.ts';
import { blankChart, isFleetSunk } from '../../src/engine/board/shot-chart.ts';
import { LEVELS } from '../../src/engine/bots/levels.ts';
import { validRules } from '../../src/engine/match/valid-rules.ts';
import { constraintsOf } from '../../src/engine/odds/constraints.ts';
import { oddsOf } from '../../src/engine/odds/odds.ts';
import { sampleLayouts } from '../../src/engine/odds/sampled-odds.ts';
import { sonarBitsOf } from '../../src/engine/odds/sonar-information.ts';
import { randomFor } from '../../src/engine/random.ts';
import { anyHouseRules } from '../../tools/arena/random-house-rules.ts';
import { trials } from '../support/trial-count.ts';

const randomRules = (seed) => validRules(anyHouseRules(seed)).value ?? randomRules(`${seed}+`);

function expectSoundAdvice({ chart, fleet }) {
  const hint = hintFor(chart, shellsFor(chart));
  const { cell, chances } = hint;
  const ships = fleet.flat().filter((each) => chart.marks[each] === 'unknown');
  expect(isGood(judgeAttack(chart, hint, hint.attack))).toBe(true);
  const isSound = (chance, each) =>
    ships.includes(each) ? chance > 0 && chance <= 1 : chance >= 0 && chance < 1;
  expect(chart.marks[cell]).toBe('unknown');
  expect(chances.filter((chance, each) => !isSound(chance, each))).toEqual([]);
}

/** Draws a fleet and has each level sink it, asking for a hint now and then. */
function playThrough(rules) {
  const fleet = drawFleet(rules, randomFor('any', 'fleet'));
  expect(isLegalFleet(rules, fleet)).toBe(true);
  const memory = [fleet, fleet];
  const { biases, trust } = habitsOf(rules, memory);
  expect([trust, ...biases].every(Number.isFinite)).toBe(true);
  for (const level of LEVELS) {
    let board = newBoard(rules, fleet);
    while (!isFleetSunk(board.chart)) {
      const { chart } = board;
      if (chart.reports.length % 30 === 2) expectSoundAdvice(board);
      const attack = chooseAttack({ kind: 'computer', level, seed: 'any', memory }, chart, shellsFor(chart));
      expect(refusalOf(chart, attack, shellsFor(chart))).toBeUndefined();
      board = afterAttack(board, attack);
    }
  }
}

const largeSonar = { size: 10, fleet: [5, 4, 3, 3, 2], shipsMayTouch: true, hasSonar: true };
const jammed = { size: 9, fleet: [5, 5, 4, 4, 4, 4, 4, 4, 3, 2], shipsMayTouch: false };

describe('a game is drawn and played to the end', { timeout: 30_000 }, () => {
  test.each(
    Object.entries({
      'sonar on 10×10': largeSonar,
      'the sea fleet on 8×8': { size: 8, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], shipsMayTouch: false },
      'ten ships on 7×7': { size: 7, fleet: [2, 2, 2, 2, 2, 1, 1, 1, 1, 1], shipsMayTouch: true },
      'a board with no water': { size: 5, fleet: [4, 4, 3, 3, 3, 2, 2, 2, 1, 1], shipsMayTouch: true },
      'a single cell': { size: 10, fleet: [1], shipsMayTouch: false, hasSonar: true },
      'hidden sinkings': { size: 5, fleet: [2, 2, 2, 1, 1, 1, 1], shipsMayTouch: true, hidesSinkings: true },
      'a jammed board with sonar': { ...jammed, hasSonar: true },
    }),
  )('%s', (_, rules) => playThrough(rules));

  test.each(range(trials(32)).map((seed) => randomRules(`${seed}`)))('%j', playThrough);
});

describe('where layouts are too many to count', () => {
  test('the sonar still tells the Admiral where to look', () => {
    const shots = (rules) =>
      range(4)
        .map((seed) => parOf(rules, drawFleet(rules, randomFor(String(seed), 'fleet')), 'par'))
        .reduce((sum, par) => sum + par);
    expect(Math.min(...sonarBitsOf(blankChart(largeSonar)))).toBeGreaterThan(1);
    expect(shots(largeSonar)).toBeLessThan(0.8 * shots({ ...largeSonar, hasSonar: false }));
  });

  test('odds add up to about the fleet, even if sampling finds hardly a layout', () => {
    const chart = blankChart(jammed);
    expect(sampleLayouts(constraintsOf(chart), 2500, randomFor('', 'odds')).drawn).toBeLessThan(10);
    const cells = oddsOf(chart).reduce((sum, chance) => sum + chance);
    expect(Math.abs(cells / 39 - 1)).toBeLessThan(0.15);
  });
});
