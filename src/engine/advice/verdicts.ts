import { dequal } from 'dequal/lite';
import { type Attack, shellAt, unknownUnder } from '../board/attacks.ts';
import type { Cell } from '../board/cells.ts';
import type { Chart } from '../board/shot-chart.ts';
import { footprintOf, type WeaponUse } from '../board/weapons.ts';
import { sum } from '../sum.ts';
import { MIN_BEST_RATING } from './cell-ratings.ts';
import type { Hint } from './hint.ts';
import { type Reason, reasonAgainst } from './reasons.ts';

/** From best to worst. A `sure` shot could not miss, and a `wasted` shot could not hit. */
type Grade = 'sure' | 'best' | 'fair' | 'weak' | 'wasted';

/** The evaluation of one turn, using only what the shooter knew at the time. */
export interface Verdict {
  readonly attack: Attack;
  /** The chance of each hit that the attack could make. Empty for a radar. */
  readonly tries: readonly number[];
  /** The cell that Review comments on. For a salvo, this is the least likely cell. */
  readonly cell: Cell;
  readonly chance: number;
  readonly grade: Grade;
  /** How good the attack was compared with the hint, from 1 down to 0. */
  readonly rating: number;
  readonly hint: Hint;
  /** For a wasted shot, the proof that it could not hit. Otherwise, the reason for the hint. */
  readonly reason: Reason;
}

const MIN_BEST_ATTACK_RATING = 0.8;
/** A shot is weak if its rating is under `rating` and its chance is at least `loss` below the hint's. */
const WEAK = { rating: 0.5, loss: 0.1 } as const;

/** How much less likely to hit a shot was than the hint. */
export function lossOf({ chance, hint }: Pick<Verdict, 'chance' | 'hint'>): number {
  return (hint.chances[hint.cell] ?? 0) - chance;
}

function gradeOf(hint: Hint, cell: Cell): Grade {
  const [chance = 0, rating = 0] = [hint.chances[cell], hint.ratings[cell]];
  if (chance === 0) return 'wasted';
  if (chance === 1) return 'sure';
  if (rating >= MIN_BEST_RATING) return 'best';
  return rating < WEAK.rating && lossOf({ chance, hint }) >= WEAK.loss ? 'weak' : 'fair';
}

export function judge(chart: Chart, hint: Hint, cell: Cell): Verdict {
  const grade = gradeOf(hint, cell);
  const reason = grade === 'wasted' ? reasonAgainst(chart, cell) : hint.reason;
  const chance = hint.chances[cell] ?? 0;
  return {
    attack: shellAt(cell),
    tries: [chance],
    cell,
    chance,
    grade,
    rating: hint.ratings[cell] ?? 0,
    hint,
    reason,
  };
}

/** Grades a salvo or a weapon. The bar is lower than for one shell, because many choices are about as good. */
function gradeOfRating(rating: number): Grade {
  return rating >= MIN_BEST_ATTACK_RATING
    ? 'best'
    : rating >= WEAK.rating
      ? 'fair'
      : rating > 0
        ? 'weak'
        : 'wasted';
}

export function expectedHits({ tries }: Verdict): number {
  return sum(tries);
}

/** The expected hits of the hinted salvo. If the hint is a weapon, the likeliest cells are used instead. */
export function hitsOfBestSalvo({ attack, chances }: Hint, shells: number): number {
  return sum(
    attack.type === 'fire'
      ? attack.cells.map((cell) => chances[cell] ?? 0)
      : chances.toSorted((one, other) => other - one).slice(0, shells),
  );
}

function isHinted({ attack }: Hint, cell: Cell): boolean {
  return attack.type === 'fire' && attack.cells.includes(cell);
}

function judgeSalvo(chart: Chart, hint: Hint, cells: readonly Cell[]): Verdict {
  const chanceOf = (cell: Cell): number => hint.chances[cell] ?? 0;
  const leastLikely = cells.reduce((least, cell) => (chanceOf(cell) < chanceOf(least) ? cell : least));
  const weakest = judge(chart, hint, leastLikely);
  const tries = cells.map(chanceOf);
  const best = hitsOfBestSalvo(hint, cells.length);
  const rating = sum(tries) >= best ? 1 : sum(tries) / best;
  // A certain miss is not a mistake if there were more shells than useful cells, or if the hint chose that cell for
  // its sonar answer.
  const isAvoidable =
    (rating === 0 || !isHinted(hint, weakest.cell)) &&
    hint.chances.some((chance, cell) => chance > 0 && !cells.includes(cell));
  const isWasted = weakest.chance === 0 && isAvoidable;
  const grade = isWasted ? 'wasted' : gradeOfRating(rating);
  return {
    ...weakest,
    attack: { type: 'fire', cells },
    tries,
    grade,
    rating,
    reason: isWasted ? weakest.reason : hint.reason,
  };
}

function judgeWeapon(chart: Chart, hint: Hint, use: WeaponUse): Verdict {
  const { hits = 0, rating = 0 } = hint.weapons.find((each) => dequal(each.use, use)) ?? {};
  const tries = {
    radar: [],
    torpedo: [hits],
    barrage: unknownUnder(chart, use).map((cell) => hint.chances[cell] ?? 0),
  }[use.type];
  const [cell = 0] = footprintOf(chart.rules, use);
  return {
    attack: use,
    tries,
    cell,
    chance: Math.max(0, ...tries),
    grade: gradeOfRating(rating),
    rating,
    hint,
    reason: hint.reason,
  };
}

export function judgeAttack(chart: Chart, hint: Hint, attack: Attack): Verdict {
  if (attack.type !== 'fire') return judgeWeapon(chart, hint, attack);
  const [cell = 0, ...others] = attack.cells;
  const verdict = others.length > 0 ? judgeSalvo(chart, hint, attack.cells) : judge(chart, hint, cell);
  // Firing shells when a weapon was clearly better is not a mistake, but it is not the best move either.
  const isWeaponBetter = verdict.grade === 'best' && hint.shellsRating < MIN_BEST_ATTACK_RATING;
  return {
    ...verdict,
    grade: isWeaponBetter ? 'fair' : verdict.grade,
    rating: verdict.rating * hint.shellsRating,
  };
}

export function isGood({ grade }: Verdict): boolean {
  return grade === 'sure' || grade === 'best';
}

export function isMistake({ grade }: Verdict): boolean {
  return grade === 'weak' || grade === 'wasted';
}
