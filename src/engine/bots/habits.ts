import { createCache } from '../cache.ts';
import { cluesOf } from '../odds/clues.ts';
import { chancesIn, surveyOf } from '../odds/odds.ts';
import { keyOfRules } from '../odds/placement-index.ts';
import { randomFor } from '../random.ts';
import { allCells, type Cell, cellsAround, positionOf } from '../sea/cells.ts';
import { blankChart } from '../sea/chart.ts';
import type { Rules } from '../sea/rules.ts';
import type { Fleet, Ship } from '../sea/ships.ts';
import { MEMORY_LENGTH } from './computer.ts';

export interface Habits {
  /** By cell, how many times likelier a ship is there than in a random fleet. 1 is neutral. */
  readonly leanings: readonly number[];
  /** From 0 to 1: the chance that the player has habits at all, judged by how they foretold later fleets. */
  readonly trust: number;
}

/** A kind of habit: by cell, the cells where an earlier ship is evidence for it. */
type Likeness = (size: number) => readonly (readonly Cell[])[];

function alikeBy(traitOf: (size: number, cell: Cell) => number): Likeness {
  return (size) => {
    const cells = allCells(size);
    const traits = cells.map((cell) => traitOf(size, cell));
    return traits.map((trait) => cells.filter((cell) => traits[cell] === trait));
  };
}

/** How many rows, and how many columns, lie between a cell and the nearest edge. */
function marginsOf(size: number, cell: Cell): number[] {
  const { row, col } = positionOf(size, cell);
  return [row, col].map((line) => Math.min(line - 1, size - line));
}

const KINDS_OF_HABIT: readonly Likeness[] = [
  // Hugging the edge, or shunning it.
  alikeBy((size, cell) => Math.min(...marginsOf(size, cell))),
  // Favouring the corners, or the middle.
  alikeBy((size, cell) => marginsOf(size, cell).reduce((rows, cols) => rows + cols)),
  // Keeping to one part of the board.
  (size) => allCells(size).map((cell) => [cell, ...cellsAround(size, [cell])]),
  // Returning to the very same cells.
  (size) => allCells(size).map((cell) => [cell]),
];

/** The odds on the player having habits, before any evidence. */
const PRIOR_ODDS = 0.1;
/** Every estimate starts as if this many perfectly average fleets had been seen. */
const NEUTRAL_FLEETS = 2;
/** A crowded board has cells that random fleets seldom or never use, and leanings divide by their shares. */
const LEAST_SHARE = 0.01;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const sumOver = (cells: readonly Cell[], values: readonly number[]): number =>
  sum(cells.map((cell) => values[cell] ?? 0));

/** A ship is one decision, however long, so it counts as the mean of its cells. */
export function leaningOfShip(leanings: readonly number[], ship: Ship): number {
  return sumOver(ship, leanings) / ship.length;
}

/** By cell, the ships that a random fleet puts there, each spread over its length. */
function usualShares(rules: Rules): number[] {
  const clues = cluesOf(blankChart(rules));
  const { byPlace, total } = surveyOf(clues, { steps: 0, fleets: 500 }, randomFor('', 'habits'));
  const spread = byPlace.map((weight, place) => weight / (clues.placementIndex.ships[place]?.length || 1));
  return chancesIn(clues, { byPlace: spread, total }).map((share) => Math.max(share, LEAST_SHARE));
}

/** Learns one kind of habit fleet by fleet. Its evidence is how much better than chance it foretold each next one. */
function learn(
  alike: readonly (readonly Cell[])[],
  usual: readonly number[],
  fleets: readonly Fleet[],
): { leanings: number[]; evidence: number } {
  const expected = alike.map((cells) => sumOver(cells, usual));
  const seen = usual.map((share) => share * NEUTRAL_FLEETS);
  let leanings = usual.map(() => 1);
  let evidence = 1;
  for (const fleet of fleets) {
    for (const ship of fleet) {
      evidence *= leaningOfShip(leanings, ship);
      for (const cell of ship) seen[cell] = (seen[cell] ?? 0) + 1 / ship.length;
    }
    const ratios = alike.map((cells, cell) => sumOver(cells, seen) / (expected[cell] ?? 1));
    const mean = sum(ratios.map((ratio, cell) => ratio * (usual[cell] ?? 0))) / sum(usual);
    leanings = ratios.map((ratio) => ratio / mean);
  }
  return { leanings, evidence };
}

const shares = createCache<number[]>(4);
const learned = createCache<Habits>(4);

/** What these fleets, oldest first, tell of where their owner will hide the next. */
export function habitsOf(rules: Rules, memory: readonly Fleet[]): Habits {
  const cells = allCells(rules.size);
  const fleets = memory.slice(-MEMORY_LENGTH);
  if (fleets.length === 0) return { leanings: cells.map(() => 1), trust: 0 };
  return learned(keyOfRules(rules) + JSON.stringify(fleets), () => {
    const usual = shares(keyOfRules(rules), () => usualShares(rules));
    const kinds = KINDS_OF_HABIT.map((likeness) => learn(likeness(rules.size), usual, fleets));
    const evidence = sum(kinds.map((kind) => kind.evidence));
    // Only foretelling better than chance earns trust, so one fleet alone earns none.
    const odds = PRIOR_ODDS * Math.max(0, evidence / kinds.length - 1);
    return {
      leanings: cells.map(
        (cell) => sum(kinds.map((kind) => kind.evidence * (kind.leanings[cell] ?? 1))) / evidence,
      ),
      trust: odds / (1 + odds),
    };
  });
}
