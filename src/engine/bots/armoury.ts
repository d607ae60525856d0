// How the Admiral chooses between its weapons and its shells.

import { cluesOf } from '../odds/clues.ts';
import { countLayouts, listLayouts } from '../odds/enumerate.ts';
import { type ExpectedValue, expectedValuesOf } from '../odds/expected-value.ts';
import { shipIn } from '../odds/placement-index.ts';
import type { Random } from '../random.ts';
import { type Attack, usesLeft } from '../sea/attacks.ts';
import { type Chart, fleetCellCount, hitCount } from '../sea/chart.ts';
import { bestOf, rounded } from './choosing.ts';
import { gainOf } from './gain.ts';
import { Playout } from './playout.ts';

/** Limits on the endgame simulation. `work` is the number of layouts times the number of candidates. */
const PLAY_OUT = { steps: 4000, ships: 2400, work: 3000, fewest: 4, most: 16 } as const;

export interface Appraisal extends ExpectedValue {
  readonly gain: number;
}

/** Scores every single shell and every use of a weapon. Empty once no weapon is left. */
export function appraise(chart: Chart, random: Random): Appraisal[] {
  if (usesLeft(chart).length === 0) return [];
  const ahead = 1 - (hitCount(chart) + 1) / fleetCellCount(chart.rules);
  return expectedValuesOf(chart, random).map((expectedValue) => ({
    ...expectedValue,
    gain: gainOf(expectedValue.attack.type, expectedValue.hits, expectedValue.bits, ahead),
  }));
}

export function gainOfShells(appraisals: readonly Appraisal[], shells: number): number {
  return appraisals
    .flatMap(({ attack, gain }) => (attack.type === 'fire' ? [gain] : []))
    .sort((one, other) => other - one)
    .slice(0, shells)
    .reduce((sum, gain) => sum + gain, 0);
}

/** Takes the best attack of each type, then the second best of each, because scores compare poorly across types. */
function shortlist(appraisals: readonly Appraisal[], length: number): Appraisal[] {
  const ranked = appraisals
    .filter(({ hits, bits }) => hits + bits > 0)
    .sort((one, other) => rounded(other.gain) - rounded(one.gain));
  const placeOf = (appraisal: Appraisal): number =>
    ranked.filter(({ attack }) => attack.type === appraisal.attack.type).indexOf(appraisal);
  return ranked
    .map((appraisal) => ({ appraisal, place: placeOf(appraisal) }))
    .sort((one, other) => one.place - other.place)
    .slice(0, length)
    .map(({ appraisal }) => appraisal);
}

/** The attacks that end the game soonest. Undefined with too many layouts, or with sonar, which is not simulated. */
function quickest(chart: Chart, appraisals: readonly Appraisal[]): Appraisal[] | undefined {
  const clues = cluesOf(chart);
  const total = chart.rules.hasSonar ? undefined : countLayouts(clues, PLAY_OUT.steps)?.total;
  if (!total || total * clues.shipCount > PLAY_OUT.ships) return undefined;
  const layouts = listLayouts(clues).map((places) =>
    places.map((place) => shipIn(clues.placementIndex, place)),
  );
  const playout = new Playout(
    chart,
    layouts,
    appraisals.map(({ attack }) => attack),
  );
  const candidates = shortlist(
    appraisals,
    Math.max(PLAY_OUT.fewest, Math.min(PLAY_OUT.most, Math.floor(PLAY_OUT.work / total))),
  );
  return bestOf(candidates, (candidate) => -playout.turnsWith(appraisals.indexOf(candidate)));
}

/** The best attack, or undefined if the Admiral should save its weapons and choose shells as usual. */
export function bestAttack(
  chart: Chart,
  appraisals: readonly Appraisal[],
  shells: number,
  random: Random,
): Attack | undefined {
  if (appraisals.length === 0) return undefined;
  const playedOut = chart.rules.hasSalvo ? undefined : quickest(chart, appraisals);
  if (playedOut) return random.pick(bestOf(playedOut, ({ gain }) => gain)).attack;
  const weapons = appraisals.filter(({ attack }) => attack.type !== 'fire');
  const best = bestOf(
    [{ attack: undefined, gain: gainOfShells(appraisals, shells) }, ...weapons],
    ({ gain }) => gain,
  );
  return best[0]?.attack && random.pick(best).attack;
}
