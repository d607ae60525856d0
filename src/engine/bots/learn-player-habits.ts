import { allCells, type Cell, cellsAround, positionOf } from '../board/cells.ts';
import type { Rules } from '../board/rules.ts';
import type { Fleet, Ship } from '../board/ships.ts';
import { blankChart } from '../board/shot-chart.ts';
import { createCache } from '../cache.ts';
import { constraintsOf } from '../odds/constraints.ts';
import { chancesIn, estimateTally } from '../odds/odds.ts';
import { keyOfRules } from '../odds/placement-index.ts';
import { randomFor } from '../random.ts';
import { sum } from '../sum.ts';
import { MEMORY_LENGTH } from './levels.ts';

export interface Habits {
  /** For each cell, how many times likelier a ship is there than in a random fleet. 1 is neutral. */
  readonly biases: readonly number[];
  /** The chance that the player has habits at all, judged by how well earlier fleets predicted later ones. */
  readonly trust: number;
}

/** A kind of habit. For each cell, it lists the cells where an earlier ship makes a ship here more likely. */
type HabitKind = (size: number) => readonly (readonly Cell[])[];

function alikeBy(traitOf: (size: number, cell: Cell) => number): HabitKind {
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

const HABIT_KINDS: readonly HabitKind[] = [
  // Preferring or avoiding the edge.
  alikeBy((size, cell) => Math.min(...marginsOf(size, cell))),
  // Preferring the corners or the middle.
  alikeBy((size, cell) => sum(marginsOf(size, cell))),
  // Staying in one part of the board.
  (size) => allCells(size).map((cell) => [cell, ...cellsAround(size, [cell])]),
  // Reusing exactly the same cells.
  (size) => allCells(size).map((cell) => [cell]),
];

/** The odds that the player has habits, before any evidence. */
const PRIOR_ODDS = 0.1;
/** Every estimate starts as if this many perfectly average fleets had been seen. */
const NEUTRAL_FLEETS = 2;
/** On a crowded board, random fleets rarely or never use some cells. This floor avoids dividing by zero. */
const MIN_SHARE = 0.01;

const sumOver = (cells: readonly Cell[], values: readonly number[]): number =>
  sum(cells.map((cell) => values[cell] ?? 0));

/** Placing a ship is one decision whatever its length, so its bias is the mean over its cells. */
export function biasOfShip(biases: readonly number[], ship: Ship): number {
  return sumOver(ship, biases) / ship.length;
}

/** For each cell, the expected share of a ship in a random fleet. A ship of length n adds 1/n to each cell. */
function usualShares(rules: Rules): number[] {
  const constraints = constraintsOf(blankChart(rules));
  const { byPlace, total } = estimateTally(constraints, { steps: 0, fleets: 500 }, randomFor('', 'habits'));
  const spread = byPlace.map(
    (weight, place) => weight / (constraints.placementIndex.ships[place]?.length || 1),
  );
  return chancesIn(constraints, { byPlace: spread, total }).map((share) => Math.max(share, MIN_SHARE));
}

/** Learns one kind of habit, a fleet at a time. `evidence` is how much better than chance it predicted them. */
function learn(
  alike: readonly (readonly Cell[])[],
  usual: readonly number[],
  fleets: readonly Fleet[],
): { biases: number[]; evidence: number } {
  const expected = alike.map((cells) => sumOver(cells, usual));
  const seen = usual.map((share) => share * NEUTRAL_FLEETS);
  let biases = usual.map(() => 1);
  let evidence = 1;
  for (const fleet of fleets) {
    for (const ship of fleet) {
      evidence *= biasOfShip(biases, ship);
      for (const cell of ship) seen[cell] = (seen[cell] ?? 0) + 1 / ship.length;
    }
    const ratios = alike.map((cells, cell) => sumOver(cells, seen) / (expected[cell] ?? 1));
    const mean = sum(ratios.map((ratio, cell) => ratio * (usual[cell] ?? 0))) / sum(usual);
    biases = ratios.map((ratio) => ratio / mean);
  }
  return { biases, evidence };
}

const shares = createCache<number[]>(4);
const learned = createCache<Habits>(4);

/** Predicts where a player will place ships, from their earlier fleets, oldest first. */
export function habitsOf(rules: Rules, memory: readonly Fleet[]): Habits {
  const cells = allCells(rules.size);
  const fleets = memory.slice(-MEMORY_LENGTH);
  if (fleets.length === 0) return { biases: cells.map(() => 1), trust: 0 };
  return learned(keyOfRules(rules) + JSON.stringify(fleets), () => {
    const usual = shares(keyOfRules(rules), () => usualShares(rules));
    const kinds = HABIT_KINDS.map((habitKind) => learn(habitKind(rules.size), usual, fleets));
    const evidence = sum(kinds.map((kind) => kind.evidence));
    // Trust comes only from predictions that beat chance, so a single fleet earns none.
    const odds = PRIOR_ODDS * Math.max(0, evidence / kinds.length - 1);
    return {
      biases: cells.map(
        (cell) => sum(kinds.map((kind) => kind.evidence * (kind.biases[cell] ?? 1))) / evidence,
      ),
      trust: odds / (1 + odds),
    };
  });
}
