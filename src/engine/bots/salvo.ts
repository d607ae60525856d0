import { membersOf } from '../odds/bits.ts';
import { cluesOf } from '../odds/clues.ts';
import { informationOf } from '../odds/information.ts';
import { chancesIn, type Effort, surveyOf } from '../odds/odds.ts';
import { setAt } from '../odds/placement-index.ts';
import type { Random } from '../random.ts';
import { type Cell, range } from '../sea/cells.ts';
import { type Chart, cellsMarked, withAnswer } from '../sea/chart.ts';
import { leaned, sonarScore } from './admiral.ts';
import { bestOf } from './choosing.ts';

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
export function spreadSalvo(
  chart: Chart,
  shells: number,
  random: Random,
  leanings: readonly number[],
): Cell[] {
  const clues = cluesOf(chart);
  const { byPlace: surveyed, total } = surveyOf(clues, EFFORT, random);
  const byPlace = surveyed.slice();
  const bits = chart.rules.hasSonar ? informationOf(chart) : [];
  const salvo: Cell[] = [];
  while (salvo.length < shells) {
    const chances = chancesIn(clues, { byPlace, total });
    const open = cellsMarked(chart, 'unknown').filter((cell) => !salvo.includes(cell));
    const scoreOf = (cell: Cell): number =>
      sonarScore(leaned(chances[cell] ?? 0, leanings[cell] ?? 1), bits[cell] ?? 0);
    const cell = random.pick(bestOf(open, scoreOf));
    const kept = chances[cell] ?? 0;
    for (const place of membersOf(setAt(clues.placementIndex.covering, cell)))
      byPlace[place] = (byPlace[place] ?? 0) * kept;
    salvo.push(cell);
  }
  return salvo;
}
