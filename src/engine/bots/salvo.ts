import { type Cell, range } from '../board/cells.ts';
import { type Chart, cellsMarked, withAnswer } from '../board/shot-chart.ts';
import { membersOf } from '../odds/bit-set.ts';
import { constraintsOf } from '../odds/constraints.ts';
import { chancesIn, type Effort, estimateTally } from '../odds/odds.ts';
import { setAt } from '../odds/placement-index.ts';
import { sonarBitsOf } from '../odds/sonar-information.ts';
import type { Random } from '../random.ts';
import { sonarScore, withBias } from './admiral.ts';
import { bestOf } from './pick-best.ts';

const EFFORT: Effort = { steps: 3000, fleets: 800 };

/** Builds a salvo for a bot that chooses one shell at a time, by pretending that each earlier shell missed. */
export function oneByOne(before: Chart, shells: number, choose: (chart: Chart) => Cell): Cell[] {
  let chart = before;
  return range(shells).map(() => {
    const cell = choose(chart);
    chart = withAnswer(chart, { cell, result: 'water' });
    return cell;
  });
}

/**
 * The Admiral's salvo: the likeliest cells, spread out, because finding a ship twice reveals little more than
 * finding it once. After each pick, the places through that cell are scaled down by the cell's chance.
 */
export function spreadSalvo(chart: Chart, shells: number, random: Random, biases: readonly number[]): Cell[] {
  const constraints = constraintsOf(chart);
  const { byPlace: estimated, total } = estimateTally(constraints, EFFORT, random);
  const byPlace = estimated.slice();
  const bits = chart.rules.hasSonar ? sonarBitsOf(chart) : [];
  const salvo: Cell[] = [];
  while (salvo.length < shells) {
    const chances = chancesIn(constraints, { byPlace, total });
    const open = cellsMarked(chart, 'unknown').filter((cell) => !salvo.includes(cell));
    const scoreOf = (cell: Cell): number =>
      sonarScore(withBias(chances[cell] ?? 0, biases[cell] ?? 1), bits[cell] ?? 0);
    const cell = random.pick(bestOf(open, scoreOf));
    const chance = chances[cell] ?? 0;
    for (const place of membersOf(setAt(constraints.placementIndex.covering, cell)))
      byPlace[place] = (byPlace[place] ?? 0) * chance;
    salvo.push(cell);
  }
  return salvo;
}
