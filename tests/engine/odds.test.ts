import { describe, expect, test } from 'vitest';
import { attackIn, shellAt, shellsFor } from '../../src/engine/board/attacks.ts';
import { afterAttack, newBoard, reportOn } from '../../src/engine/board/board-state.ts';
import { allCells, range } from '../../src/engine/board/cells.ts';
import { allLayouts, drawFleet } from '../../src/engine/board/layouts.ts';
import { blankChart, cellsMarked, isFleetSunk } from '../../src/engine/board/shot-chart.ts';
import { LED_RULES } from '../../src/engine/led/led-board.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { constraintsOf } from '../../src/engine/odds/constraints.ts';
import { countLayouts, MAX_STEPS } from '../../src/engine/odds/enumerate.ts';
import { expectedValuesOf } from '../../src/engine/odds/expected-value.ts';
import { chancesIn, oddsOf } from '../../src/engine/odds/odds.ts';
import { sampleLayouts } from '../../src/engine/odds/sampled-odds.ts';
import { sonarBitsOf } from '../../src/engine/odds/sonar-information.ts';
import { randomFor } from '../../src/engine/random.ts';
import { anyAttack, cell, HOUSE, shelled } from '../support/boards.ts';
import { trials } from '../support/trial-count.ts';

const { mini, sonar, standard, sea, arsenal } = PRESETS;
const apart = (size, ...fleet) => ({ size, fleet, shipsMayTouch: false });
const weapons = { radar: 4, torpedo: 2, barrage: 2 };
const islands = { ...apart(5, 3, 2, 1), land: [12] };
const touching = { size: 5, fleet: [4, 3, 2], shipsMayTouch: true };
const twins = { size: 5, fleet: [3, 2, 2], shipsMayTouch: true };

/** Each state of a game of random shots, from the first answer to the last. `opening` picks its first shots. */
function randomGame(rules, seed, opening = () => []) {
  const random = randomFor(seed, 'test');
  let board = newBoard(rules, drawFleet(rules, random));
  const planned = opening(board.fleet);
  const states = [];
  while (!isFleetSunk(board.chart)) {
    const { chart } = board;
    board = afterAttack(
      board,
      planned.length > 0 ? shellAt(planned.pop()) : anyAttack(chart, shellsFor(chart), random),
    );
    states.push(board);
  }
  return states;
}

function chartAfter(rules, ships, shots) {
  return shots.reduce(shelled, newBoard(rules, ships)).chart;
}

function bitsIn(answers) {
  const counts = new Map();
  for (const answer of answers) counts.set(answer, (counts.get(answer) ?? 0) + 1);
  return [...counts.values()].reduce(
    (bits, count) => bits - (count / answers.length) * Math.log2(count / answers.length),
    0,
  );
}

function largestGap(one, other) {
  return Math.max(...one.map((value, index) => Math.abs(value - other[index])));
}

const layoutsOn = (chart) => countLayouts(constraintsOf(chart), MAX_STEPS).total;

describe('exact odds', () => {
  test.each([
    [mini, 53_312],
    [LED_RULES, 10_686],
    [{ size: 7, fleet: [1, 1, 1], shipsMayTouch: false }, 11_860],
    [{ size: 5, fleet: [1, 1, 1, 1], shipsMayTouch: false }, 1987],
    [{ size: 4, fleet: [3, 2], shipsMayTouch: true }, 264],
    [touching, 9024],
    [arsenal, 77_982],
    [{ ...arsenal, land: [cell('4 4')] }, 67_664],
    [apart(7, 3, 2, 2, 1), 1_609_464],
    [islands, 3024],
    [apart(5, 3, 3, 3, 3), 30],
    [apart(5, 3, 3, 3, 3, 2), 0],
  ])('count the known layouts of an empty board (%#)', (rules, layouts) => {
    expect(countLayouts(constraintsOf(blankChart(rules)), Number.POSITIVE_INFINITY).total).toBe(layouts);
  });

  test('give the known counts along the first row', () => {
    const firstRow = (rules) => {
      const [chances, layouts] = [oddsOf(blankChart(rules)), layoutsOn(blankChart(rules))];
      return chances.slice(0, rules.size).map((chance) => Math.round(chance * layouts));
    };
    expect(firstRow(mini)).toEqual([4212, 4520, 4406, 4421, 4406, 4520, 4212]);
    expect(firstRow(LED_RULES)).toEqual([3495, 2962, 2661, 2962, 3495]);
  });

  test.each(
    Object.entries({
      mini,
      sonar,
      led: LED_RULES,
      touching,
      twins,
      arsenal,
      'weapons among islands': { ...islands, weapons },
      'weapons at touching ships': { ...touching, weapons },
      'salvos at touching ships': { ...twins, hasSalvo: true },
      'everything at once': HOUSE,
    }),
  )('equal a count of the layouts that would have answered alike: %s', (_, rules) => {
    const layouts = allLayouts(rules);
    for (const seed of range(trials(layouts.length > 20_000 ? 8 : 32)).map(String)) {
      let alike = layouts;
      let before = blankChart(rules);
      for (const { chart } of randomGame(rules, seed)) {
        const last = chart.reports.at(-1);
        const reported = JSON.stringify(last);
        alike = alike.filter(
          (fleet) => JSON.stringify(reportOn({ fleet, chart: before }, attackIn(last))) === reported,
        );
        const counts = chart.marks.map(() => 0);
        for (const fleet of alike) for (const ship of fleet) for (const part of ship) counts[part]++;
        const chances = counts.map((count) => count / alike.length);
        expect([oddsOf(chart), layoutsOn(chart)]).toEqual([chances, alike.length]);
        before = chart;
      }
    }
  });

  test('are not changed by a repeated shot on the LED board', () => {
    const ships = [[0, 1], [3, 4], [20], [24]];
    expect(oddsOf(chartAfter(LED_RULES, ships, [0, 12, 0, 12]))).toEqual(
      oddsOf(chartAfter(LED_RULES, ships, [0, 12])),
    );
  });

  test('measure the information of a sonar shot as the entropy of its answers', () => {
    const { chart } = randomGame(sonar, 'bits', (fleet) => [fleet[0][0]])[1];
    const shots = chart.answers.map((answer) => answer.cell);
    const alike = allLayouts(sonar)
      .filter((fleet) => fleet[0].includes(shots[0]))
      .filter(
        (fleet) => JSON.stringify(chartAfter(sonar, fleet, shots).answers) === JSON.stringify(chart.answers),
      );
    for (const target of cellsMarked(chart, 'unknown')) {
      const answers = alike.map((fleet) => JSON.stringify(reportOn({ fleet, chart }, shellAt(target))));
      expect(sonarBitsOf(chart)[target]).toBeCloseTo(bitsIn(answers), 9);
    }
  });

  test('give what each weapon can be expected to hit, and to reveal', () => {
    const rules = { ...apart(5, 3, 2), land: [7], weapons };
    const [layouts, chart] = [allLayouts(rules), blankChart(rules)];
    const expectedValues = expectedValuesOf(chart, randomFor('', 'odds'));
    expect(new Set(expectedValues.map(({ attack }) => attack.type)).size).toBe(4);
    for (const { attack, hits, bits } of expectedValues) {
      const reports = layouts.map((fleet) => reportOn({ fleet, chart }, attack));
      const struck = reports.flatMap(({ answers }) => answers).filter(({ result }) => result !== 'water');
      expect(hits).toBeCloseTo(struck.length / layouts.length, 9);
      expect(bits).toBeCloseTo(bitsIn(reports.map((report) => JSON.stringify(report))), 2);
    }
  });
});

describe('sampled odds', () => {
  const crowded = { size: 6, fleet: [3, 2, 2, 1, 1], shipsMayTouch: false };
  const loose = { size: 6, fleet: [4, 3, 3, 2], shipsMayTouch: true };

  test.each(
    Object.entries({ crowded, loose, sonar, led: LED_RULES, armed: { ...crowded, weapons, land: [14] } }),
  )('stay close to exact counts: %s', (_, rules) => {
    const gaps = ['a', 'b', 'c', 'd'].flatMap((seed) =>
      randomGame(rules, seed)
        .slice(0, 10)
        .map(({ chart }) => {
          const constraints = constraintsOf(chart);
          const exact = countLayouts(constraints, Number.POSITIVE_INFINITY);
          const sampled = sampleLayouts(constraints, 2500, randomFor(seed, 'sample'));
          return largestGap(chancesIn(constraints, exact), chancesIn(constraints, sampled));
        }),
    );
    // Few of the drawn fleets meet a radar's exact count.
    const [worst, mean] = rules.weapons ? [0.1, 0.03] : [0.06, 0.02];
    expect(Math.max(...gaps)).toBeLessThan(worst);
    expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(mean);
  });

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
