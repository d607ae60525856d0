import type { Cell } from '../board/cells.ts';
import type { Fleet } from '../board/ships.ts';
import { type Chart, cellsMarked, lengthsAfloat } from '../board/shot-chart.ts';
import { type Constraints, constraintsOf } from '../odds/constraints.ts';
import { listLayouts } from '../odds/enumerate.ts';
import { chancesIn, estimateTally, MOVE_EFFORT } from '../odds/odds.ts';
import { sonarBitsOf } from '../odds/sonar-information.ts';
import type { Random } from '../random.ts';
import { Endgame, type WeightedLayout } from './endgame.ts';
import { biasOfShip, habitsOf } from './learn-player-habits.ts';
import { bestOf, rounded } from './pick-best.ts';
import { searchPatternOf } from './search-pattern.ts';

/** The value of one bit of information from a sonar answer, in hits. */
const HITS_PER_BIT = 0.4;
/** The factor by which cells of the search pattern are preferred to equally likely cells. */
const PATTERN_BONUS = 1.35;
/** With at most this many layouts left, the best few cells are each simulated to the end of the game. */
const ENDGAME = { layouts: 300, candidates: 8 } as const;

/** A shot's value in hits, given its chance and the bits of information that its answer should reveal. */
export function sonarScore(chance: number, bits: number): number {
  return chance + HITS_PER_BIT * bits;
}

/** Multiplies the odds rather than the chance itself, so that a chance of 0 or 1 is unchanged. */
export function withBias(chance: number, bias: number): number {
  return (chance * bias) / (chance * bias + 1 - chance);
}

export function trustedBiases({ rules }: Chart, memory: readonly Fleet[]): number[] {
  const { biases, trust } = habitsOf(rules, memory);
  return biases.map((bias) => 1 + trust * (bias - 1));
}

function weightedLayoutsOf(constraints: Constraints, biases: readonly number[]): WeightedLayout[] {
  return listLayouts(constraints).map((ships) => ({
    ships,
    weight: ships.reduce((weight, ship) => weight * biasOfShip(biases, ship), 1),
  }));
}

/** The cells that tie for the best shot. */
function bestShots(chart: Chart, random: Random, biases: readonly number[]): Cell[] {
  const open = cellsMarked(chart, 'unknown');
  const constraints = constraintsOf(chart);
  const estimate = estimateTally(constraints, MOVE_EFFORT, random);
  const chances = chancesIn(constraints, estimate);
  const chanceOf = (cell: Cell): number => withBias(chances[cell] ?? 0, biases[cell] ?? 1);

  if (chart.rules.hasSonar) {
    const bits = sonarBitsOf(chart);
    return bestOf(open, (cell) => sonarScore(chanceOf(cell), bits[cell] ?? 0));
  }
  // A search pattern does not help to find a one-cell ship.
  if (lengthsAfloat(chart).includes(1)) return bestOf(open, chanceOf);

  const pattern = constraints.requirements.length === 0 ? searchPatternOf(constraints) : null;
  const bonus = chances.map((_, cell) => (pattern?.has(cell) ? PATTERN_BONUS : 1));
  const scoreOf = (cell: Cell): number => chanceOf(cell) * (bonus[cell] ?? 1);
  if (!estimate.isExact || estimate.total > ENDGAME.layouts) return bestOf(open, scoreOf);

  const endgame = new Endgame(chart, weightedLayoutsOf(constraints, biases), bonus);
  const candidates = open
    .filter((cell) => scoreOf(cell) > 0)
    .sort((one, other) => rounded(scoreOf(other)) - rounded(scoreOf(one)))
    .slice(0, ENDGAME.candidates);
  const quickest = bestOf(candidates, (cell) => -endgame.missesAfter(cell));
  return bestOf(quickest, scoreOf);
}

/** Considers every layout that fits the chart, and prefers cells where this player has often placed ships. */
export function admiral(chart: Chart, random: Random, memory: readonly Fleet[]): Cell {
  return random.pick(bestShots(chart, random, trustedBiases(chart, memory)));
}
