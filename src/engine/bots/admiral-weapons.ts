// How the Admiral chooses between its weapons and its shells.

import { type Attack, usesLeft } from '../board/attacks.ts';
import { type Chart, fleetCellCount, hitCount } from '../board/shot-chart.ts';
import { constraintsOf } from '../odds/constraints.ts';
import { countLayouts, listLayouts } from '../odds/enumerate.ts';
import { type ExpectedValue, expectedValuesOf } from '../odds/expected-value.ts';
import type { Random } from '../random.ts';
import { attackScore } from './attack-score.ts';
import { bestOf, rounded } from './pick-best.ts';
import { WeaponEndgame } from './weapon-endgame.ts';

/** Limits on the endgame simulation. `work` is the number of layouts times the number of candidates. */
const ENDGAME = { steps: 4000, ships: 2400, work: 3000, minCandidates: 4, maxCandidates: 16 } as const;

interface ScoredAttack extends ExpectedValue {
  readonly score: number;
}

/** Scores every single shell and every use of a weapon. Empty once no weapon is left. */
export function scoreAttacks(chart: Chart, random: Random): ScoredAttack[] {
  if (usesLeft(chart).length === 0) return [];
  const shareLeft = 1 - (hitCount(chart) + 1) / fleetCellCount(chart.rules);
  return expectedValuesOf(chart, random).map((expectedValue) => ({
    ...expectedValue,
    score: attackScore(expectedValue.attack.type, expectedValue.hits, expectedValue.bits, shareLeft),
  }));
}

export function scoreOfShells(scoredAttacks: readonly ScoredAttack[], shells: number): number {
  return scoredAttacks
    .flatMap(({ attack, score }) => (attack.type === 'fire' ? [score] : []))
    .sort((one, other) => other - one)
    .slice(0, shells)
    .reduce((sum, score) => sum + score, 0);
}

/** Takes the best attack of each type, then the second best of each, because scores compare poorly across types. */
function shortlist(scoredAttacks: readonly ScoredAttack[], length: number): ScoredAttack[] {
  const ranked = scoredAttacks
    .filter(({ hits, bits }) => hits + bits > 0)
    .sort((one, other) => rounded(other.score) - rounded(one.score));
  const rankOf = (scored: ScoredAttack): number =>
    ranked.filter(({ attack }) => attack.type === scored.attack.type).indexOf(scored);
  return ranked
    .map((scored) => ({ scored, rank: rankOf(scored) }))
    .sort((one, other) => one.rank - other.rank)
    .slice(0, length)
    .map(({ scored }) => scored);
}

/** The attacks that end the game soonest. Undefined with too many layouts, or with sonar, which is not simulated. */
function quickest(chart: Chart, scoredAttacks: readonly ScoredAttack[]): ScoredAttack[] | undefined {
  const constraints = constraintsOf(chart);
  const total = chart.rules.hasSonar ? undefined : countLayouts(constraints, ENDGAME.steps)?.total;
  if (!total || total * constraints.shipCount > ENDGAME.ships) return undefined;
  const attacks = scoredAttacks.map(({ attack }) => attack);
  const endgame = new WeaponEndgame(chart, listLayouts(constraints), attacks);
  const candidates = shortlist(
    scoredAttacks,
    Math.max(ENDGAME.minCandidates, Math.min(ENDGAME.maxCandidates, Math.floor(ENDGAME.work / total))),
  );
  return bestOf(candidates, (candidate) => -endgame.turnsWith(scoredAttacks.indexOf(candidate)));
}

/** The best attack, or undefined if the Admiral should save its weapons and choose shells as usual. */
export function bestAttack(
  chart: Chart,
  scoredAttacks: readonly ScoredAttack[],
  shells: number,
  random: Random,
): Attack | undefined {
  if (scoredAttacks.length === 0) return undefined;
  const playedOut = chart.rules.hasSalvo ? undefined : quickest(chart, scoredAttacks);
  if (playedOut) return random.pick(bestOf(playedOut, ({ score }) => score)).attack;
  const weapons = scoredAttacks.filter(({ attack }) => attack.type !== 'fire');
  const best = bestOf(
    [{ attack: undefined, score: scoreOfShells(scoredAttacks, shells) }, ...weapons],
    ({ score }) => score,
  );
  return best[0]?.attack && random.pick(best).attack;
}
