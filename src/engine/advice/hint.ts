import { admiral, sonarScore } from '../bots/admiral.ts';
import { bestOf } from '../bots/choosing.ts';
import { guaranteedShot } from '../bots/guarantee.ts';
import { informationOf } from '../odds/information.ts';
import { oddsOf } from '../odds/odds.ts';
import { randomFor } from '../random.ts';
import type { Cell } from '../sea/cells.ts';
import { type Chart, cellsMarked } from '../sea/chart.ts';
import { type KindFor, type Reason, reasonFor } from './reasons.ts';

/** The one measure of a position. Hint shows its cell, and Review grades every other cell against that one. */
export interface Hint {
  readonly cell: Cell;
  /** By cell, the chance that a shot there finds something new. */
  readonly chances: readonly number[];
  /** By cell, how good a shot it is: 1 for the hint and all that are as good, down to 0 where no ship can be. */
  readonly worth: readonly number[];
  readonly reason: Reason<KindFor>;
}

/** However much it would tell, a cell with less than this share of the best chance looks like bad advice. */
const PLAUSIBLE = 0.5;

/** Under sonar such a cell may tell as much as the hint does. That is no mistake, but it is not praised either. */
const MOST_FOR_A_LONG_SHOT = 0.75;

interface Choice {
  readonly cell: Cell;
  readonly scoreOf: (cell: Cell) => number;
  /** The score that counts as full worth, where that is not the cell's own. */
  readonly fullScore?: number;
  readonly isSafe?: boolean;
}

function choose(chart: Chart, chances: readonly number[]): Choice {
  const { rules, answers } = chart;
  const chanceOf = (cell: Cell): number => chances[cell] ?? 0;
  const open = cellsMarked(chart, 'unknown');
  const bits = rules.hasSonar ? informationOf(chart) : [];
  const scoreOf = (cell: Cell): number => sonarScore(chanceOf(cell), bits[cell] ?? 0);
  const most = Math.max(...chances);
  const isPlausible = (cell: Cell): boolean => chanceOf(cell) >= (most === 1 ? 1 : most * PLAUSIBLE);
  const [best = 0] = bestOf(open.filter(isPlausible), scoreOf);

  if (rules.hidesSinkings) {
    // Where no sinking is announced, a sure hit tells nothing, and loses nothing by waiting.
    if (most === 1)
      return { cell: best, scoreOf, fullScore: Math.max(...chances.filter((each) => each < 1)) || 1 };
    const safe = guaranteedShot(chart, (rules.turnLimit ?? 0) - answers.length);
    return { cell: safe ?? best, scoreOf, isSafe: safe !== undefined };
  }
  if (most === 1 || rules.hasSonar) return { cell: best, scoreOf };
  const admirals = admiral(chart, randomFor('hint', `shot ${answers.length}`), []);
  return { cell: isPlausible(admirals) ? admirals : best, scoreOf };
}

/** For a chart with a ship still afloat. The same chart always gets the same hint. */
export function hintFor(chart: Chart): Hint {
  const chances = oddsOf(chart).map((chance, cell) => (chart.marks[cell] === 'unknown' ? chance : 0));
  const { cell, scoreOf, fullScore = scoreOf(cell), isSafe = false } = choose(chart, chances);
  const isLongShot = (chance: number): boolean =>
    Boolean(chart.rules.hasSonar) && chance < (chances[cell] ?? 0) * PLAUSIBLE;
  const worth = chances.map((chance, each) =>
    chance > 0 ? Math.min(isLongShot(chance) ? MOST_FOR_A_LONG_SHOT : 1, scoreOf(each) / fullScore) : 0,
  );
  return { cell, chances, worth, reason: reasonFor(chart, cell, chances, isSafe) };
}
