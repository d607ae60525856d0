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
  /** From 1 for the best move of any kind, down to 0 for a use that can neither hit nor reveal anything. */
  readonly worth: number;
}

/** The evaluation of a position. The Hint button shows `attack`, and Review grades other attacks against it. */
export interface Hint {
  readonly attack: Attack;
  /** Every use of a weapon that is still in stock. */
  readonly weapons: readonly WeaponWorth[];
  /** The rating of the best shells compared with `attack`. It is under 1 when a weapon scores more. */
  readonly worthOfShells: number;
  /** The best cell for a single shell. `ratings` and `reason` refer to this cell. */
  readonly cell: Cell;
  /** For each cell, the chance that a shot there is a new hit. */
  readonly chances: readonly number[];
  /** For each cell, how good a shot it is: 1 if it is as good as the hint, down to 0 where no ship can be. */
  readonly worth: readonly number[];
  readonly reason: Reason<KindFor>;
}

/** A weapon used too early can have a negative score, but it was not wasted, so its rating stays above 0. */
const LEAST_WORTH = 0.01;

interface Choice {
  readonly cell: Cell;
  readonly scoreOf: (cell: Cell) => number;
  /** The score that earns a rating of 1. The default is the chosen cell's own score. */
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
    // When sinkings are hidden, a certain hit reveals nothing and can wait, so rate against the best uncertain
    // cell.
    if (most === 1)
      return { cell: likeliest, scoreOf, fullScore: Math.max(...chances.filter((each) => each < 1)) || 1 };
    const safe = guaranteedShot(chart, (rules.turnLimit ?? 0) - answers.length, inRow);
    return { cell: safe ?? likeliest, scoreOf, isSafe: safe !== undefined };
  }
  if (most === 1 || rules.hasSonar) return { cell: best, scoreOf };
  const admirals = admiral(chart, randomFor('hint', `shot ${answers.length}`), []);
  return { cell: isCandidate(admirals) ? admirals : best, scoreOf };
}

/** Compares the weapons in stock with firing shells. `attack` is undefined if shells should be chosen as usual. */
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
 * The hint for a turn of `shells` shells. A ship must still be afloat. The same arguments always give the same
 * hint. On the LED board, the hint stays in the chosen `row` if that row has one of the best cells.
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
