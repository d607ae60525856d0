import { describe, expect, test } from 'vitest';
import { isFleetSunk } from '../../src/engine/chart.ts';
import { drawFleet } from '../../src/engine/layouts.ts';
import { chooseShot } from '../../src/engine/opponents/levels.ts';
import { randomFor } from '../../src/engine/random.ts';
import { hide, shoot } from '../../src/engine/waters.ts';
import { cell, fleet, mini } from '../support/boards.ts';

function hunt(seed, ships) {
  let waters = hide(mini, ships);
  while (!isFleetSunk(waters.chart)) {
    const shot = chooseShot({ kind: 'computer', level: 'captain', seed }, waters.chart);
    expect(waters.chart.marks[shot]).toBe('unknown');
    waters = shoot(waters, shot).waters;
  }
  return waters.chart.answers;
}

describe('the Captain', () => {
  test('never fires at a marked cell, and needs about 31.2 shots', () => {
    const games = Array.from({ length: 2000 }, (_, seed) =>
      hunt(`${seed}`, drawFleet(mini, randomFor(`${seed}`, 'fleet'))),
    );
    const mean = games.flat().length / games.length;
    expect(Math.abs(mean - 31.2)).toBeLessThan(0.6);
  });

  test('finishes a ship once it is hit', () => {
    const { chart } = shoot(hide(mini, fleet('1 1,1 2', '4 4', '7 7')), cell('1 1')).waters;
    const shots = Array.from({ length: 50 }, (_, seed) =>
      chooseShot({ level: 'captain', seed: `${seed}` }, chart),
    );
    expect(new Set(shots)).toEqual(new Set([cell('1 2'), cell('2 1')]));
  });

  test('fires alike at two fleets for as long as they answer alike', () => {
    for (let seed = 0; seed < 200; seed++) {
      const [one, other] = ['one', 'other'].map((name) =>
        hunt(`${seed}`, drawFleet(mini, randomFor(`${seed}`, name))),
      );
      const parting = one.findIndex(
        (answer, index) => JSON.stringify(answer) !== JSON.stringify(other[index]),
      );
      expect(one[parting].cell).toBe(other[parting].cell);
    }
  });
});
