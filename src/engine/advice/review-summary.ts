// A whole game's verdicts, summed up.
import { isOneShell } from '../sea/attacks.ts';
import type { Report } from '../sea/chart.ts';
import { expectedHits, isGood, isMistake, lossOf, type Verdict } from './verdicts.ts';

export interface JudgedShot extends Verdict {
  /** Its place in the game, from 0. */
  readonly step: number;
  readonly report: Report;
}

export interface ReviewSummary {
  /** Running totals, from before the first shot. */
  readonly hits: readonly number[];
  readonly expected: readonly number[];
  readonly luck: 'lucky' | 'fair' | 'unlucky';
}

const MOST_MOMENTS = 3;
/** In turns, what the fair moves of a game must give away together to be worth a second look. */
const COST_OF_SLIPS = 0.5;

/** A repeated hit on the LED board had no chance of finding anything, and finds nothing. */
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

/** The share of a turn that a move gave away. */
function costOf(shot: JudgedShot): number {
  return isGood(shot) ? 0 : 1 - shot.worth;
}

/** A wasted shot is the plainest lesson, unless it takes all the clues together to see why. */
function weightOf(shot: JudgedShot): number {
  const loss = shot.grade === 'fair' || !isOneShell(shot.attack) ? costOf(shot) : lossOf(shot);
  return loss + Number(shot.grade === 'wasted' && shot.reason.kind !== 'deduced');
}

/** The larger slips of a game, if all of them together cost enough. */
function slipsIn(shots: readonly JudgedShot[]): JudgedShot[] {
  const costs = shots.map(costOf);
  if (costs.reduce((sum, cost) => sum + cost, 0) < COST_OF_SLIPS) return [];
  const largest = Math.max(...costs);
  return shots.filter((shot) => costOf(shot) >= largest / 2);
}

/** The mistakes, or in a game with none, the slips. One that hit all the same comes up only if there is no other. */
function candidatesIn(shots: readonly JudgedShot[]): JudgedShot[] {
  const faults = shots.some(isMistake) ? shots.filter(isMistake) : slipsIn(shots);
  const unrewarded = faults.filter((shot) => shot.grade === 'wasted' || hitsOf(shot) === 0);
  return unrewarded.length > 0 ? unrewarded : faults;
}

/** What a turn has to teach: a kind of clue, or the use of a weapon. */
function lessonOf({ attack, reason }: JudgedShot): string {
  return attack.type === 'fire' ? reason.kind : attack.type;
}

/** The turns most worth a second look, in the order of play. A clue comes up only once, and new kinds go first. */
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
