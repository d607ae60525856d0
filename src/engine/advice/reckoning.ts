// A whole game's verdicts, summed up.
import { isOneShell } from '../sea/attacks.ts';
import type { Report } from '../sea/chart.ts';
import { expectedHits, isGood, isMistake, lossOf, type Verdict } from './verdicts.ts';

export interface JudgedShot extends Verdict {
  /** Its place in the game, from 0. */
  readonly step: number;
  readonly report: Report;
}

export interface Reckoning {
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

export function reckon(shots: readonly JudgedShot[]): Reckoning {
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

/**
 * The turns with most to teach. A mistake that hit all the same comes up only in a game with no other. A game with
 * no mistake at all may still have lost time in small slips, and then those come up.
 */
function candidatesIn(shots: readonly JudgedShot[]): readonly JudgedShot[] {
  const cost = shots.reduce((sum, shot) => sum + costOf(shot), 0);
  const mistakes = shots.filter(isMistake);
  const faults =
    mistakes.length > 0 || cost < COST_OF_SLIPS ? mistakes : shots.filter((shot) => !isGood(shot));
  const unrewarded = faults.filter((shot) => shot.grade === 'wasted' || hitsOf(shot) === 0);
  return unrewarded.length > 0 ? unrewarded : faults;
}

/** The turns most worth a second look, in the order of play. A clue comes up only once, and new kinds go first. */
export function momentsIn(shots: readonly JudgedShot[]): JudgedShot[] {
  const gravestFirst = candidatesIn(shots).toSorted((one, other) => weightOf(other) - weightOf(one));
  const firstOfEach = (keyOf: (shot: JudgedShot) => string): JudgedShot[] =>
    gravestFirst.filter(
      (shot, index) => gravestFirst.findIndex((each) => keyOf(each) === keyOf(shot)) === index,
    );
  const kinds = firstOfEach(({ reason }) => reason.kind);
  const clues = firstOfEach(({ reason }) => `${reason.kind} ${reason.marks}`);
  return [...new Set([...kinds, ...clues])]
    .slice(0, MOST_MOMENTS)
    .sort((one, other) => one.step - other.step);
}
