// A whole game's verdicts, summed up.
import type { Report } from '../sea/chart.ts';
import { isGood, isMistake, lossOf, type Verdict } from './verdicts.ts';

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
  readonly goodShots: number;
}

const MOST_MOMENTS = 3;

/** A repeated hit on the LED board had no chance of finding anything, and finds nothing. */
function hitsOf({ report, tries }: JudgedShot): number {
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
  const expected = running((shot) => summed(shot, (chance) => chance));
  const surplus = (hits.at(-1) ?? 0) - (expected.at(-1) ?? 0);
  // Half a standard deviation either way puts about a third of all games in each class.
  const margin =
    Math.sqrt(running((shot) => summed(shot, (chance) => chance * (1 - chance))).at(-1) ?? 0) / 2;
  return {
    hits,
    expected,
    luck: surplus > margin ? 'lucky' : surplus < -margin ? 'unlucky' : 'fair',
    goodShots: shots.filter(isGood).length,
  };
}

/** A wasted shot is the plainest lesson, unless it takes all the clues together to see why. */
function weightOf(shot: JudgedShot): number {
  return lossOf(shot) + Number(shot.grade === 'wasted' && shot.reason.kind !== 'deduced');
}

/**
 * The mistakes most worth a second look, in the order of play. A clue comes up only once, new kinds of clue go
 * first, and a long shot that hit is left alone.
 */
export function momentsIn(shots: readonly JudgedShot[]): JudgedShot[] {
  const gravestFirst = shots
    .filter((shot) => isMistake(shot) && (shot.grade === 'wasted' || hitsOf(shot) === 0))
    .sort((one, other) => weightOf(other) - weightOf(one));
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
