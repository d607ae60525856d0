import { type Clues, cluesOf } from '../odds/clues.ts';
import { listLayouts } from '../odds/enumerate.ts';
import { informationOf } from '../odds/information.ts';
import { chancesIn, type Effort, surveyOf } from '../odds/odds.ts';
import { shipIn } from '../odds/placement-index.ts';
import type { Random } from '../random.ts';
import type { Cell } from '../sea/cells.ts';
import { type Chart, cellsMarked, lengthsAfloat } from '../sea/chart.ts';
import type { Fleet } from '../sea/ships.ts';
import { bestOf, rounded } from './choosing.ts';
import { Endgame, type Possibility } from './endgame.ts';
import { habitsOf, leaningOfShip } from './habits.ts';
import { netOf } from './net.ts';

const EFFORT: Effort = { steps: 3000, fleets: 400 };
/** The value of one bit of information from a sonar answer, in hits. */
const WORTH_OF_A_BIT = 0.4;
/** The factor by which cells of the search pattern are preferred to equally likely cells. */
const FAVOUR_OF_THE_NET = 1.35;
/** With at most this many layouts left, the best few cells are each simulated to the end of the game. */
const ENDGAME = { layouts: 300, candidates: 8 } as const;

/** A shot's value in hits, given its chance and the bits of information that its answer should reveal. */
export function sonarScore(chance: number, bits: number): number {
  return chance + WORTH_OF_A_BIT * bits;
}

/** Multiplies the odds rather than the chance itself, so that a chance of 0 or 1 is unchanged. */
export function leaned(chance: number, leaning: number): number {
  return (chance * leaning) / (chance * leaning + 1 - chance);
}

export function trustedLeanings({ rules }: Chart, memory: readonly Fleet[]): number[] {
  const { leanings, trust } = habitsOf(rules, memory);
  return leanings.map((leaning) => 1 + trust * (leaning - 1));
}

function possibilitiesOf(clues: Clues, leanings: readonly number[]): Possibility[] {
  return listLayouts(clues).map((places) => {
    const ships = places.map((place) => shipIn(clues.placementIndex, place));
    return { ships, weight: ships.reduce((weight, ship) => weight * leaningOfShip(leanings, ship), 1) };
  });
}

/** The cells that tie for the best shot. */
function bestShots(chart: Chart, random: Random, leanings: readonly number[]): Cell[] {
  const open = cellsMarked(chart, 'unknown');
  const clues = cluesOf(chart);
  const survey = surveyOf(clues, EFFORT, random);
  const chances = chancesIn(clues, survey);
  const chanceOf = (cell: Cell): number => leaned(chances[cell] ?? 0, leanings[cell] ?? 1);

  if (chart.rules.hasSonar) {
    const bits = informationOf(chart);
    return bestOf(open, (cell) => sonarScore(chanceOf(cell), bits[cell] ?? 0));
  }
  // A search pattern does not help to find a one-cell ship.
  if (lengthsAfloat(chart).includes(1)) return bestOf(open, chanceOf);

  const net = clues.demands.length === 0 ? netOf(clues) : null;
  const favour = chances.map((_, cell) => (net?.has(cell) ? FAVOUR_OF_THE_NET : 1));
  const scoreOf = (cell: Cell): number => chanceOf(cell) * (favour[cell] ?? 1);
  if (!survey.isExact || survey.total > ENDGAME.layouts) return bestOf(open, scoreOf);

  const endgame = new Endgame(chart, possibilitiesOf(clues, leanings), favour);
  const candidates = open
    .filter((cell) => scoreOf(cell) > 0)
    .sort((one, other) => rounded(scoreOf(other)) - rounded(scoreOf(one)))
    .slice(0, ENDGAME.candidates);
  const quickest = bestOf(candidates, (cell) => -endgame.missesAfter(cell));
  return bestOf(quickest, scoreOf);
}

/** Considers every layout that fits the chart, and prefers cells where this player has often placed ships. */
export function admiral(chart: Chart, random: Random, memory: readonly Fleet[]): Cell {
  return random.pick(bestShots(chart, random, trustedLeanings(chart, memory)));
}
