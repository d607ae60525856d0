import { admiral, sonarScore } from '../bots/admiral.ts';
import { appraise, bestAttack, gainOfShells } from '../bots/armoury.ts';
import { bestOf } from '../bots/choosing.ts';
import { guaranteedShot } from '../bots/guarantee.ts';
import { spreadSalvo } from '../bots/salvo.ts';
import { informationOf } from '../odds/information.ts';
import { oddsOf } from '../odds/odds.ts';
import { type Random, randomFor } from '../random.ts';
import { type Attack, shellAt } from '../sea/attacks.ts';
import { type Cell, positionOf } from '../sea/cells.ts';
import { type Chart, cellsMarked } from '../sea/chart.ts';
import type { WeaponUse } from '../sea/weapons.ts';
import { type KindFor, type Reason, reasonFor } from './reasons.ts';
import { isPlausible, NEARLY, worthByCell } from './worth.ts';

export interface WeaponWorth {
  readonly use: WeaponUse;
  readonly hits: number;
  /** 1 for the best move of any kind, down to 0 for a use that can neither hit nor tell anything. */
  readonly worth: number;
}

/** The one measure of a position. Hint shows its attack, and Review grades every other against that one. */
export interface Hint {
  readonly attack: Attack;
  /** Every use of a weapon that is still in stock. */
  readonly weapons: readonly WeaponWorth[];
  /** What the best shells are worth beside `attack`: under 1 where a weapon gains more. */
  readonly worthOfShells: number;
  /** The best cell for one shell, of which `worth` and `reason` speak. */
  readonly cell: Cell;
  /** By cell, the chance that a shot there finds something new. */
  readonly chances: readonly number[];
  /** By cell, how good a shot it is: 1 for the hint and all that are as good, down to 0 where no ship can be. */
  readonly worth: readonly number[];
  readonly reason: Reason<KindFor>;
}

/** A weapon that gains less than it would have later was still not wasted. */
const LEAST_WORTH = 0.01;

interface Choice {
  readonly cell: Cell;
  readonly scoreOf: (cell: Cell) => number;
  /** The score that counts as full worth, where that is not the cell's own. */
  readonly fullScore?: number;
  readonly isSafe?: boolean;
}

function choose(chart: Chart, chances: readonly number[], row: number | null): Choice {
  const { rules, answers } = chart;
  const chanceOf = (cell: Cell): number => chances[cell] ?? 0;
  const open = cellsMarked(chart, 'unknown');
  const bits = rules.hasSonar ? informationOf(chart) : [];
  const scoreOf = (cell: Cell): number => sonarScore(chanceOf(cell), bits[cell] ?? 0);
  const most = Math.max(...chances);
  const isCandidate = (cell: Cell): boolean => isPlausible(chanceOf(cell), most);
  const [best = 0] = bestOf(open.filter(isCandidate), scoreOf);

  if (rules.hidesSinkings) {
    const inRow = open
      .filter((cell) => positionOf(rules.size, cell).row === row)
      .filter((cell) => chanceOf(cell) >= (most === 1 ? 1 : most * NEARLY));
    const [likeliest = best] = bestOf(inRow, scoreOf);
    // Where no sinking is announced, a sure hit tells nothing, and loses nothing by waiting.
    if (most === 1)
      return { cell: likeliest, scoreOf, fullScore: Math.max(...chances.filter((each) => each < 1)) || 1 };
    const safe = guaranteedShot(chart, (rules.turnLimit ?? 0) - answers.length, inRow);
    return { cell: safe ?? likeliest, scoreOf, isSafe: safe !== undefined };
  }
  if (most === 1 || rules.hasSonar) return { cell: best, scoreOf };
  const admirals = admiral(chart, randomFor('hint', `shot ${answers.length}`), []);
  return { cell: isCandidate(admirals) ? admirals : best, scoreOf };
}

/** While there are weapons, they have a say in every turn. */
function weigh(
  chart: Chart,
  shells: number,
  random: Random,
): Pick<Hint, 'weapons' | 'worthOfShells'> & { attack: Attack | undefined } {
  const appraisals = appraise(chart, random);
  const attack = bestAttack(chart, appraisals, shells, random);
  const ofShells = gainOfShells(appraisals, shells);
  const best = Math.max(ofShells, ...appraisals.map(({ gain }) => gain));
  const weapons = appraisals.flatMap(({ attack: use, hits, bits, gain }) => {
    const worth = use === attack ? 1 : hits + bits > 0 ? Math.max(gain / best, LEAST_WORTH) : 0;
    return use.type === 'fire' ? [] : [{ use, hits, worth }];
  });
  return { attack, weapons, worthOfShells: attack && attack.type !== 'fire' ? ofShells / best : 1 };
}

/**
 * For a chart with a ship still afloat, and a turn of so many shells. The same question always gets the same hint.
 * On the LED board it lies in the chosen `row`, if that has a cell among the best.
 */
export function hintFor(chart: Chart, shells = 1, row: number | null = null): Hint {
  const chances = oddsOf(chart).map((chance, cell) => (chart.marks[cell] === 'unknown' ? chance : 0));
  const random = randomFor('hint', `turn ${chart.reports.length}`);
  const { attack: weighed, ...worths } = weigh(chart, shells, random);
  const choice = choose(chart, chances, row);
  const cell = (weighed?.type === 'fire' ? weighed.cells[0] : undefined) ?? choice.cell;
  const { scoreOf, fullScore, isSafe = false } = choice;
  const attack =
    weighed ??
    (shells === 1 ? shellAt(cell) : { type: 'fire', cells: spreadSalvo(chart, shells, random, []) });
  const hinted = attack.type === 'fire' ? attack.cells : [cell];
  const worth = worthByCell(chart.rules, chances, hinted, scoreOf, fullScore);
  return { attack, ...worths, cell, chances, worth, reason: reasonFor(chart, cell, chances, isSafe) };
}
