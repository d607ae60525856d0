import { describe, expect, test, vi } from 'vitest';
import { attackIn, refusalOf, shellsFor } from '../../src/engine/board/attacks.ts';
import { afterAttack, newBoard } from '../../src/engine/board/board-state.ts';
import { allCells, positionOf, range } from '../../src/engine/board/cells.ts';
import { drawFleet } from '../../src/engine/board/layouts.ts';
import { blankChart, cellsMarked, isFleetSunk } from '../../src/engine/board/shot-chart.ts';
import { chooseAttack } from '../../src/engine/bots/choose-attack.ts';
import { Endgame } from '../../src/engine/bots/endgame.ts';
import { habitsOf } from '../../src/engine/bots/learn-player-habits.ts';
import { LEVELS, MEMORY_LENGTH } from '../../src/engine/bots/levels.ts';
import { searchPatternOf } from '../../src/engine/bots/search-pattern.ts';
import { PRESET_IDS, PRESETS } from '../../src/engine/match/presets.ts';
import { constraintsOf } from '../../src/engine/odds/constraints.ts';
import { randomFor } from '../../src/engine/random.ts';
import { PLACERS } from '../../tools/arena/placers.ts';
import { cell, chartAfter, fleet, mini, shelled } from '../support/boards.ts';
import { trials } from '../support/trial-count.ts';

const attackBy = (seat, chart) => chooseAttack({ kind: 'computer', ...seat }, chart, shellsFor(chart));

function hunt(seat, start) {
  let board = start;
  while (!isFleetSunk(board.chart)) {
    const attack = attackBy(seat, board.chart);
    const refusal = refusalOf(board.chart, attack, shellsFor(board.chart));
    if (refusal) expect.fail(`${JSON.stringify(attack)} is refused: ${refusal}`);
    board = afterAttack(board, attack);
  }
  return board.chart.reports;
}

function fleetsOf(placer, rules, count, name = 'fleet') {
  return range(count).map((seed) => PLACERS[placer](rules, randomFor(`${seed}`, name)));
}

function meanShots(seat, rules, fleets) {
  const games = fleets.map((ships, seed) => hunt({ ...seat, seed: `${seed}` }, newBoard(rules, ships)));
  return games.flat().length / games.length;
}

describe.each(PRESET_IDS)('under the %s rules', (id) => {
  const rules = PRESETS[id];

  test('every level sinks every fleet with no attack refused, and each beats the one before', () => {
    const fleets = fleetsOf('uniform', rules, id === 'mini' ? 250 : 12);
    const [cadet, captain, admiral] = LEVELS.map((level) => meanShots({ level }, rules, fleets));
    expect(captain).toBeLessThan(cadet);
    expect(admiral).toBeLessThan(captain);
  });

  test.each(LEVELS)('the %s finishes a game with scattered, unfinished hits', (level) => {
    const ships = drawFleet(rules, randomFor(level, 'fleet'));
    const wounds = ships.flatMap((ship) => ship.filter((_, step) => step % 2 === 1));
    const board = wounds.reduce(shelled, newBoard(rules, ships));
    expect(
      hunt({ level, seed: 'a' }, board)
        .at(-1)
        .answers.map(({ result }) => result),
    ).toContain('sunk');
  });

  test('the Admiral fires the same shot from a copy of its chart, after a reload', async () => {
    const seat = { kind: 'computer', level: 'admiral', seed: 'a', memory: fleetsOf('edge', rules, 5) };
    let board = newBoard(rules, drawFleet(rules, randomFor('a', 'fleet')));
    for (const [index, attack] of hunt(seat, board).map(attackIn).entries()) {
      if (index % 24 === 1) {
        vi.resetModules();
        const reloaded = await import('../../src/engine/bots/choose-attack.ts');
        const [copy, chart] = structuredClone([seat, board.chart]);
        expect(reloaded.chooseAttack(copy, chart, shellsFor(chart))).toEqual(attack);
      }
      board = afterAttack(board, attack);
    }
  });

  test('the Admiral varies its opening', () => {
    const openings = range(20).map((seed) =>
      JSON.stringify(attackBy({ level: 'admiral', seed: `${seed}` }, blankChart(rules))),
    );
    expect(new Set(openings).size).toBeGreaterThan(2);
  });
});

describe('the Captain', () => {
  test.each([
    ['mini', 30.6, 31.8],
    ['sonar', 10.5, 12],
    ['standard', 49, 54],
    ['sea', 58, 62],
    ['arsenal', 14.5, 16],
  ])('needs as many shots as a careful person under the %s rules', (id, min, max) => {
    const rules = PRESETS[id];
    const mean = meanShots(
      { level: 'captain' },
      rules,
      fleetsOf('uniform', rules, id === 'mini' ? 2000 : 200),
    );
    expect(mean).toBeGreaterThan(min);
    expect(mean).toBeLessThan(max);
  });

  test('finishes a ship once it is hit', () => {
    const chart = chartAfter(mini, fleet('1 1,1 2', '4 4', '7 7'), '1 1');
    const shots = range(50).flatMap((seed) => attackBy({ level: 'captain', seed: `${seed}` }, chart).cells);
    expect(new Set(shots)).toEqual(new Set([cell('1 2'), cell('2 1')]));
  });
});

describe('the Admiral', () => {
  test('needs under 9 shots with sonar, and never over 12', () => {
    const games = fleetsOf('uniform', PRESETS.sonar, 200).map(
      (ships, seed) => hunt({ level: 'admiral', seed: `${seed}` }, newBoard(PRESETS.sonar, ships)).length,
    );
    expect(games.reduce((sum, shots) => sum + shots) / games.length).toBeLessThan(9);
    expect(Math.max(...games)).toBeLessThanOrEqual(12);
  });

  test('needs about 11 turns with the arsenal', () => {
    const fleets = fleetsOf('uniform', PRESETS.arsenal, trials(100));
    expect(meanShots({ level: 'admiral' }, PRESETS.arsenal, fleets)).toBeLessThan(11.8);
  });

  test('sinks a ship that it has found with one barrage', () => {
    const rules = {
      size: 7,
      fleet: [4],
      shipsMayTouch: false,
      weapons: { radar: 1, torpedo: 1, barrage: 1 },
    };
    const chart = chartAfter(rules, fleet('1 1,1 2,1 3,1 4'), '2 1', '1 1');
    expect(attackBy({ level: 'admiral', seed: 'a' }, chart)).toEqual({ type: 'barrage', cell: cell('1 3') });
  });

  test('keeps its search pattern on the colour of its first miss', () => {
    const { chart } = shelled(newBoard(PRESETS.standard, [[98, 99]]), 44);
    const isOfItsColour = (each) => (Math.floor(each / 10) + each) % 2 === 0;
    expect([...searchPatternOf(constraintsOf(chart))]).toEqual(
      cellsMarked(chart, 'unknown').filter(isOfItsColour),
    );
  });

  test('simulates an endgame exactly', () => {
    const weightedLayouts = [
      [0, 1],
      [1, 2],
      [2, 3],
    ].map((ship) => ({ ships: [ship], weight: 1 }));
    const endgame = new Endgame(blankChart(mini), weightedLayouts, []);
    // Cell 1 misses in one layout, and a hit leaves a guess between two. Cell 0 misses in two, and leaves the same
    // guess.
    expect(endgame.missesAfter(1)).toBeCloseTo(2 / 3);
    expect(endgame.missesAfter(0)).toBeCloseTo(1);
  });
});

describe('habits', () => {
  const isOnEdge = (each) => Object.values(positionOf(7, each)).some((line) => line === 1 || line === 7);

  test('are neutral without fleets, and one fleet earns no trust', () => {
    expect(habitsOf(mini, [])).toEqual({ biases: allCells(7).map(() => 1), trust: 0 });
    expect(habitsOf(mini, fleetsOf('edge', mini, 1)).trust).toBe(0);
  });

  test('are biased to the edge for a player who hides there', () => {
    const { biases, trust } = habitsOf(mini, fleetsOf('edge', mini, 10));
    expect(trust).toBeGreaterThan(0.95);
    expect(allCells(7).filter((each) => biases[each] > 1)).toEqual(allCells(7).filter(isOnEdge));
  });

  test.each(PRESET_IDS)('earn little trust from random %s fleets', (id) => {
    const rules = PRESETS[id];
    const trusts = range(20).map(
      (player) => habitsOf(rules, fleetsOf('uniform', rules, 10, `${player}`)).trust,
    );
    expect(trusts.reduce((sum, trust) => sum + trust) / trusts.length).toBeLessThan(0.1);
  });

  test('ignore all but the latest fleets', () => {
    const latest = fleetsOf('inland', mini, MEMORY_LENGTH);
    expect(habitsOf(mini, [...fleetsOf('edge', mini, 5), ...latest])).toEqual(habitsOf(mini, latest));
  });

  test('save the Admiral at least 5 shots after ten games on the edge, and no other level any', () => {
    const memory = fleetsOf('edge', mini, 10, 'earlier');
    const fleets = fleetsOf('edge', mini, 40);
    const [cadet, captain, admiral] = LEVELS.map(
      (level) => meanShots({ level }, mini, fleets) - meanShots({ level, memory }, mini, fleets),
    );
    expect([cadet, captain]).toEqual([0, 0]);
    expect(admiral).toBeGreaterThan(5);
  });
});
