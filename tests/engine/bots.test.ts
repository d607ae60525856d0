import { describe, expect, test, vi } from 'vitest';
import { LEVELS, MEMORY_LENGTH } from '../../src/engine/bots/computer.ts';
import { Endgame } from '../../src/engine/bots/endgame.ts';
import { habitsOf } from '../../src/engine/bots/habits.ts';
import { chooseShot } from '../../src/engine/bots/levels.ts';
import { netOf } from '../../src/engine/bots/net.ts';
import { PRESET_IDS, PRESETS } from '../../src/engine/match/presets.ts';
import { cluesOf } from '../../src/engine/odds/clues.ts';
import { randomFor } from '../../src/engine/random.ts';
import { allCells, positionOf, range } from '../../src/engine/sea/cells.ts';
import { blankChart, cellsMarked, isFleetSunk } from '../../src/engine/sea/chart.ts';
import { drawFleet } from '../../src/engine/sea/layouts.ts';
import { hide, shoot } from '../../src/engine/sea/waters.ts';
import { PLACERS } from '../../tools/arena/placers.ts';
import { cell, fleet, mini } from '../support/boards.ts';

function hunt(seat, waters) {
  let { chart } = waters;
  while (!isFleetSunk(chart)) {
    const shot = chooseShot({ kind: 'computer', ...seat }, chart);
    if (chart.marks[shot] !== 'unknown') expect.fail(`fired at ${shot}, which is ${chart.marks[shot]}`);
    chart = shoot({ fleet: waters.fleet, chart }, shot).waters.chart;
  }
  return chart.answers;
}

function fleetsOf(placer, rules, count, name = 'fleet') {
  return range(count).map((seed) => PLACERS[placer](rules, randomFor(`${seed}`, name)));
}

function meanShots(seat, rules, fleets) {
  const games = fleets.map((ships, seed) => hunt({ ...seat, seed: `${seed}` }, hide(rules, ships)));
  return games.flat().length / games.length;
}

describe.each(PRESET_IDS)('under the %s rules', (id) => {
  const rules = PRESETS[id];

  test('every level sinks every fleet without firing at a marked cell, and each beats the one before', () => {
    const fleets = fleetsOf('uniform', rules, id === 'mini' ? 250 : 12);
    const [cadet, captain, admiral] = LEVELS.map((level) => meanShots({ level }, rules, fleets));
    expect(captain).toBeLessThan(cadet);
    expect(admiral).toBeLessThan(captain);
  });

  test.each(LEVELS)('the %s finishes a game that a fool began', (level) => {
    const ships = drawFleet(rules, randomFor(level, 'fleet'));
    const wounds = ships.flatMap((ship) => ship.filter((_, step) => step % 2 === 1));
    const waters = wounds.reduce((before, shot) => shoot(before, shot).waters, hide(rules, ships));
    expect(hunt({ level, seed: 'a' }, waters).at(-1).result).toBe('sunk');
  });

  test('the Admiral fires the same shot from a copy of its chart, after a reload', async () => {
    const seat = { kind: 'computer', level: 'admiral', seed: 'a', memory: fleetsOf('edge', rules, 5) };
    let waters = hide(rules, drawFleet(rules, randomFor('a', 'fleet')));
    const answers = hunt(seat, waters);
    for (const [index, answer] of answers.entries()) {
      if (index % 24 === 1) {
        vi.resetModules();
        const reloaded = await import('../../src/engine/bots/levels.ts');
        expect(reloaded.chooseShot(structuredClone(seat), structuredClone(waters.chart))).toBe(answer.cell);
      }
      waters = shoot(waters, answer.cell).waters;
    }
  });

  test('the Admiral varies its opening', () => {
    const openings = range(20).map((seed) =>
      chooseShot({ level: 'admiral', seed: `${seed}` }, blankChart(rules)),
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
  ])('needs as many shots as a careful person under the %s rules', (id, least, most) => {
    const rules = PRESETS[id];
    const mean = meanShots(
      { level: 'captain' },
      rules,
      fleetsOf('uniform', rules, id === 'mini' ? 2000 : 200),
    );
    expect(mean).toBeGreaterThan(least);
    expect(mean).toBeLessThan(most);
  });

  test('finishes a ship once it is hit', () => {
    const { chart } = shoot(hide(mini, fleet('1 1,1 2', '4 4', '7 7')), cell('1 1')).waters;
    const shots = range(50).map((seed) => chooseShot({ level: 'captain', seed: `${seed}` }, chart));
    expect(new Set(shots)).toEqual(new Set([cell('1 2'), cell('2 1')]));
  });
});

describe('the Admiral', () => {
  test('needs under 9 shots with sonar, and never over 12', () => {
    const games = fleetsOf('uniform', PRESETS.sonar, 200).map(
      (ships, seed) => hunt({ level: 'admiral', seed: `${seed}` }, hide(PRESETS.sonar, ships)).length,
    );
    expect(games.reduce((sum, shots) => sum + shots) / games.length).toBeLessThan(9);
    expect(Math.max(...games)).toBeLessThanOrEqual(12);
  });

  test('keeps its net on the colour of its first miss', () => {
    const { chart } = shoot(hide(PRESETS.standard, [[98, 99]]), 44).waters;
    const isOfItsColour = (each) => (Math.floor(each / 10) + each) % 2 === 0;
    expect([...netOf(cluesOf(chart))]).toEqual(cellsMarked(chart, 'unknown').filter(isOfItsColour));
  });

  test('plays an endgame out exactly', () => {
    const possibilities = [
      [0, 1],
      [1, 2],
      [2, 3],
    ].map((ship) => ({ ships: [ship], weight: 1 }));
    const endgame = new Endgame(blankChart(mini), possibilities, []);
    // Cell 1 misses one layout, and its hit leaves a guess between two. Cell 0 misses two, and leaves that guess too.
    expect(endgame.missesAfter(1)).toBeCloseTo(2 / 3);
    expect(endgame.missesAfter(0)).toBeCloseTo(1);
  });
});

describe('habits', () => {
  const isOnEdge = (each) => Object.values(positionOf(7, each)).some((line) => line === 1 || line === 7);

  test('are neutral without fleets, and one fleet earns no trust', () => {
    expect(habitsOf(mini, [])).toEqual({ leanings: allCells(7).map(() => 1), trust: 0 });
    expect(habitsOf(mini, fleetsOf('edge', mini, 1)).trust).toBe(0);
  });

  test('lean to the edge for a player who hides there', () => {
    const { leanings, trust } = habitsOf(mini, fleetsOf('edge', mini, 10));
    expect(trust).toBeGreaterThan(0.95);
    expect(allCells(7).filter((each) => leanings[each] > 1)).toEqual(allCells(7).filter(isOnEdge));
  });

  test.each(PRESET_IDS)('earn little trust from random %s fleets', (id) => {
    const rules = PRESETS[id];
    const trusts = range(20).map(
      (player) => habitsOf(rules, fleetsOf('uniform', rules, 10, `${player}`)).trust,
    );
    expect(trusts.reduce((sum, trust) => sum + trust) / trusts.length).toBeLessThan(0.1);
  });

  test('forget all but the latest fleets', () => {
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
