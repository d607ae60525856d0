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

/** Counts, never the clock, so that a seed replays on any device. */
const EFFORT: Effort = { steps: 3000, fleets: 400 };
/** What one bit of a sonar answer is worth, in hits. */
const WORTH_OF_A_BIT = 0.4;
/** How much more a cell of the net is worth than another as likely. */
const FAVOUR_OF_THE_NET = 1.35;
/** With this few layouts left, the best few cells are each played out to the end. */
const ENDGAME = { layouts: 300, candidates: 8 } as const;

/** What a shot is worth, in hits, if its answer is expected to tell that many bits. */
export function sonarScore(chance: number, bits: number): number {
  return chance + WORTH_OF_A_BIT * bits;
}

/** Scales the odds of a chance, so that what is certain stays so. */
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

/** The cells that are best to fire at, all equally so. */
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
  // No pattern of shots shortens the hunt for a one-cell ship.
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

/** Weighs every layout that fits its chart, leaning towards where this player has tended to hide. */
export function admiral(chart: Chart, random: Random, memory: readonly Fleet[]): Cell {
  return random.pick(bestShots(chart, random, trustedLeanings(chart, memory)));
}
