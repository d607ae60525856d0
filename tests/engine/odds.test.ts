import { describe, expect, test } from 'vitest';
import { LED_RULES } from '../../src/engine/led/led-board.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { cluesOf } from '../../src/engine/odds/clues.ts';
import { countLayouts, MAX_STEPS } from '../../src/engine/odds/enumerate.ts';
import { informationOf } from '../../src/engine/odds/information.ts';
import { chancesIn, oddsOf } from '../../src/engine/odds/odds.ts';
import { sampleLayouts } from '../../src/engine/odds/sample.ts';
import { randomFor } from '../../src/engine/random.ts';
import { allCells } from '../../src/engine/sea/cells.ts';
import { blankChart, cellsMarked, isFleetSunk } from '../../src/engine/sea/chart.ts';
import { allLayouts, drawFleet } from '../../src/engine/sea/layouts.ts';
import { hide, shoot } from '../../src/engine/sea/waters.ts';
import { cell } from '../support/boards.ts';

const { mini, sonar, standard, sea } = PRESETS;
const touching = { size: 5, fleet: [4, 3, 2], shipsMayTouch: true };
const twins = { size: 5, fleet: [3, 2, 2], shipsMayTouch: true };

/** Each state of a game of random shots, from the first answer to the last. `opening` picks its first shots. */
function randomGame(rules, seed, opening = () => []) {
  const random = randomFor(seed, 'test');
  let waters = hide(rules, drawFleet(rules, random));
  const planned = opening(waters.fleet);
  const states = [];
  while (!isFleetSunk(waters.chart)) {
    waters = shoot(waters, planned.pop() ?? random.pick(cellsMarked(waters.chart, 'unknown'))).waters;
    states.push(waters);
  }
  return states;
}

function chartAfter(rules, ships, shots) {
  return shots.reduce((waters, shot) => shoot(waters, shot).waters, hide(rules, ships)).chart;
}

function largestGap(one, other) {
  return Math.max(...one.map((value, index) => Math.abs(value - other[index])));
}

const layoutsOn = (chart) => countLayouts(cluesOf(chart), MAX_STEPS).total;

describe('exact odds', () => {
  test.each([
    [mini, 53_312],
    [LED_RULES, 10_686],
    [{ size: 7, fleet: [1, 1, 1], shipsMayTouch: false }, 11_860],
    [{ size: 5, fleet: [1, 1, 1, 1], shipsMayTouch: false }, 1987],
    [{ size: 4, fleet: [3, 2], shipsMayTouch: true }, 264],
    [touching, 9024],
  ])('count the known layouts of an empty board (%#)', (rules, layouts) => {
    expect(layoutsOn(blankChart(rules))).toBe(layouts);
  });

  test('give the known counts along the first row', () => {
    const firstRow = (rules) => {
      const [chances, layouts] = [oddsOf(blankChart(rules)), layoutsOn(blankChart(rules))];
      return chances.slice(0, rules.size).map((chance) => Math.round(chance * layouts));
    };
    expect(firstRow(mini)).toEqual([4212, 4520, 4406, 4421, 4406, 4520, 4212]);
    expect(firstRow(LED_RULES)).toEqual([3495, 2962, 2661, 2962, 3495]);
  });

  test.each(Object.entries({ mini, sonar, led: LED_RULES, touching, twins }))(
    'equal a count of the layouts that would have answered alike: %s',
    (_, rules) => {
      const layouts = allLayouts(rules);
      for (const seed of ['a', 'b', 'c']) {
        let alike = layouts;
        let before = blankChart(rules);
        for (const { chart } of randomGame(rules, seed)) {
          const last = chart.answers.at(-1);
          alike = alike.filter((fleet) => {
            const { answer } = shoot({ fleet, chart: before }, last.cell);
            return (
              answer.result === last.result &&
              answer.distance === last.distance &&
              String(answer.ship) === String(last.ship)
            );
          });
          const counts = chart.marks.map(() => 0);
          for (const fleet of alike) for (const ship of fleet) for (const part of ship) counts[part]++;
          const chances = counts.map((count) => count / alike.length);
          expect([oddsOf(chart), layoutsOn(chart)]).toEqual([chances, alike.length]);
          before = chart;
        }
      }
    },
  );

  test('are not changed by a repeated shot on the LED board', () => {
    const ships = [[0, 1], [3, 4], [20], [24]];
    expect(oddsOf(chartAfter(LED_RULES, ships, [0, 12, 0, 12]))).toEqual(
      oddsOf(chartAfter(LED_RULES, ships, [0, 12])),
    );
  });

  test('measure what a sonar shot tells as the entropy of its answers', () => {
    const { chart } = randomGame(sonar, 'bits', (fleet) => [fleet[0][0]])[1];
    const shots = chart.answers.map((answer) => answer.cell);
    const alike = allLayouts(sonar)
      .filter((fleet) => fleet[0].includes(shots[0]))
      .filter(
        (fleet) => JSON.stringify(chartAfter(sonar, fleet, shots).answers) === JSON.stringify(chart.answers),
      );
    for (const target of cellsMarked(chart, 'unknown')) {
      const answers = alike.map((fleet) => JSON.stringify(shoot({ fleet, chart }, target).answer));
      const shares = [...new Set(answers)].map(
        (one) => answers.filter((each) => each === one).length / alike.length,
      );
      expect(informationOf(chart)[target]).toBeCloseTo(
        shares.reduce((bits, share) => bits - share * Math.log2(share), 0),
        9,
      );
    }
  });
});

describe('sampled odds', () => {
  const crowded = { size: 6, fleet: [3, 2, 2, 1, 1], shipsMayTouch: false };
  const loose = { size: 6, fleet: [4, 3, 3, 2], shipsMayTouch: true };

  test.each(Object.entries({ crowded, loose, sonar, led: LED_RULES }))(
    'stay close to exact counts: %s',
    (_, rules) => {
      const gaps = ['a', 'b', 'c', 'd'].flatMap((seed) =>
        randomGame(rules, seed)
          .slice(0, 10)
          .map(({ chart }) => {
            const clues = cluesOf(chart);
            const exact = countLayouts(clues, Number.POSITIVE_INFINITY);
            const sampled = sampleLayouts(clues, 2500, randomFor(seed, 'sample'));
            return largestGap(chancesIn(clues, exact), chancesIn(clues, sampled));
          }),
      );
      expect(Math.max(...gaps)).toBeLessThan(0.06);
      expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(0.02);
    },
  );

  test.each(Object.entries({ standard, sea }))('hold up under scattered, unfinished hits: %s', (_, rules) => {
    const everyOtherCell = (fleet) => fleet.flatMap((ship) => ship.filter((_, step) => step % 2 === 1));
    const states = [...randomGame(rules, 'a'), ...randomGame(rules, 'b', everyOtherCell)];
    for (const { chart, fleet } of states.filter((_, index) => index % 3 === 0)) {
      const [chances, ships] = [oddsOf(chart), fleet.flat()];
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(ships.length, 1);
      expect(ships.filter((part) => chances[part] === 0)).toEqual([]);
      expect(allCells(10).filter((each) => chances[each] === 1 && !ships.includes(each))).toEqual([]);
    }
  });

  test('are 0 and 1 where that can be proved', () => {
    const at = (text) => cell(text, 10);
    const ships = [['1 1', '1 2', '1 3', '1 4', '1 5'].map(at)];
    const chances = oddsOf(chartAfter(standard, ships, ['1 1', '2 1', '9 10', '10 9'].map(at)));
    expect(chances[at('1 2')]).toBe(1);
    expect(chances[at('10 10')]).toBe(0);
  });

  test('show the fleet on a finished chart, and are the same for a copy of a chart', () => {
    const states = randomGame(sea, 'a');
    const { chart, fleet } = states.at(-1);
    expect(oddsOf(chart)).toEqual(allCells(10).map((each) => Number(fleet.flat().includes(each))));
    expect(oddsOf(structuredClone(states[5].chart))).toEqual(oddsOf(states[5].chart));
  });
});
