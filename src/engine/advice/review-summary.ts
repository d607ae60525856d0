// Sums up the verdicts of a whole game, and picks its key moments.
import { isOneShell } from '../sea/attacks.ts';
import type { Report } from '../sea/chart.ts';
import { expectedHits, isGood, isMistake, lossOf, type Verdict } from './verdicts.ts';

export interface JudgedShot extends Verdict {
  /** The shot's index in the game. */
  readonly step: number;
  readonly report: Report;
}

export interface ReviewSummary {
  /** Running totals. Each starts with 0, for the position before the first shot. */
  readonly hits: readonly number[];
  readonly expected: readonly number[];
  readonly luck: 'lucky' | 'fair' | 'unlucky';
}

const MOST_MOMENTS = 3;
/** Moves graded `fair` become key moments only if together they cost at least this many turns. */
const COST_OF_SLIPS = 0.5;

/** The new hits of a turn. Firing again at a hit cell on the LED board counts as none. */
export function hitsOf({ report, tries }: JudgedShot): number {
  return tries.some(Boolean) ? report.answers.filter(({ result }) => result !== 'water').length : 0;
}

function summed({ tries }: JudgedShot, measure: (chance: number) => number): number {
  return tries.reduce((sum, chance) => sum + measure(chance), 0);
}

export function summarise(shots: readonly JudgedShot[]): ReviewSummary {
  const running = (gain: (shot: JudgedShot) => number): number[] => {
    const totals = [0];
    for (const shot of shots) totals.push((totals.at(-1) ?? 0) + gain(shot));
    return totals;
  };
  const hits = running(hitsOf);
  const expected = running(expectedHits);
  const surplus = (hits.at(-1) ?? 0) - (expected.at(-1) ?? 0);
  // Half a standard deviation either way puts about a third of all games in each class.
  const margin =
    Math.sqrt(running((shot) => summed(shot, (chance) => chance * (1 - chance))).at(-1) ?? 0) / 2;
  return {
    hits,
    expected,
    luck: surplus > margin ? 'lucky' : surplus < -margin ? 'unlucky' : 'fair',
  };
}

/** The fraction of a turn that a move lost. */
function costOf(shot: JudgedShot): number {
  return isGood(shot) ? 0 : 1 - shot.worth;
}

/** Ranks the candidates. A wasted shot comes first, unless the player would need every clue to see why. */
function weightOf(shot: JudgedShot): number {
  const loss = shot.grade === 'fair' || !isOneShell(shot.attack) ? costOf(shot) : lossOf(shot);
  return loss + Number(shot.grade === 'wasted' && shot.reason.kind !== 'deduced');
}

/** The costlier `fair` moves of a game, or none if their total cost is small. */
function slipsIn(shots: readonly JudgedShot[]): JudgedShot[] {
  const costs = shots.map(costOf);
  if (costs.reduce((sum, cost) => sum + cost, 0) < COST_OF_SLIPS) return [];
  const largest = Math.max(...costs);
  return shots.filter((shot) => costOf(shot) >= largest / 2);
}

/** The mistakes, or else the minor errors. Errors that hit anyway are used only if there are no others. */
function candidatesIn(shots: readonly JudgedShot[]): JudgedShot[] {
  const faults = shots.some(isMistake) ? shots.filter(isMistake) : slipsIn(shots);
  const unrewarded = faults.filter((shot) => shot.grade === 'wasted' || hitsOf(shot) === 0);
  return unrewarded.length > 0 ? unrewarded : faults;
}

/** What a turn teaches: a kind of clue, or the use of a weapon. */
function lessonOf({ attack, reason }: JudgedShot): string {
  return attack.type === 'fire' ? reason.kind : attack.type;
}

/** The turns most worth reviewing, in order of play. No clue appears twice, and different topics are preferred. */
export function momentsIn(shots: readonly JudgedShot[]): JudgedShot[] {
  const gravestFirst = candidatesIn(shots).toSorted((one, other) => weightOf(other) - weightOf(one));
  const firstOfEach = (keyOf: (shot: JudgedShot) => string): JudgedShot[] =>
    gravestFirst.filter(
      (shot, index) => gravestFirst.findIndex((each) => keyOf(each) === keyOf(shot)) === index,
    );
  const kinds = firstOfEach(lessonOf);
  const clues = firstOfEach((shot) => `${lessonOf(shot)} ${shot.reason.marks}`);
  return [...new Set([...kinds, ...clues])]
    .slice(0, MOST_MOMENTS)
    .sort((one, other) => one.step - other.step);
}
