// Schemas, readers and writers for the fields that documents of every version share.
import * as v from 'valibot';
import { type Cell, cellAt, isOnBoard, positionOf } from '../../engine/board/cells.ts';
import type { Rules } from '../../engine/board/rules.ts';
import { type Fleet, isLegalFleet } from '../../engine/board/ships.ts';
import { LEVELS } from '../../engine/bots/levels.ts';
import { integerIn } from '../../engine/match/valid-rules.ts';
import { tidyName } from '../../engine/player-name.ts';
import { accept, type Result, refuse } from '../../engine/result.ts';
import { check } from './envelope.ts';
import type { ReadError } from './read-errors.ts';

export const list = <Item>(
  item: v.GenericSchema<unknown, Item>,
  max: number,
): v.GenericSchema<unknown, Item[]> => v.pipe(v.array(item), v.maxLength(max));

export const Count = integerIn(0, Number.MAX_SAFE_INTEGER);
export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
export const Seed = v.pipe(v.string(), v.maxLength(200));
export const Name = v.pipe(v.string(), v.maxLength(200), v.transform(tidyName));
export const Par = v.exactOptional(integerIn(1, 127));
export const CalendarDate = v.pipe(v.string(), v.isoDate());
export const UnknownList = v.array(v.unknown());

/** Row and column, from 1. */
export const RowCol = v.strictTuple([integerIn(1, 10), integerIn(1, 10)]);
export type RowCol = v.InferOutput<typeof RowCol>;
export const StoredShip = list(RowCol, 10);
export const StoredFleet = list(StoredShip, 20);

export const StoredPlayer = v.variant('kind', [
  v.object({ kind: v.literal('person') }),
  v.object({ kind: v.literal('remote') }),
  v.object({
    kind: v.literal('computer'),
    level: v.picklist(LEVELS),
    seed: Seed,
    memory: v.exactOptional(list(StoredFleet, 100)),
  }),
]);
export type StoredPlayer = v.InferOutput<typeof StoredPlayer>;

export const STANDING_FIELDS = {
  played: Count,
  wins: Count,
  streak: Count,
  bestStreak: Count,
  stars: Count,
  best: v.nullable(v.object({ id: v.string(), score: Count, shots: Count })),
};

export function writeCell({ size }: Rules, cell: Cell): RowCol {
  const { row, col } = positionOf(size, cell);
  return [row, col];
}

/** A cell off the board becomes -1, which no rule accepts. */
export function readCell({ size }: Rules, [row, col]: RowCol): Cell {
  return isOnBoard(size, { row, col }) ? cellAt(size, { row, col }) : -1;
}

export function writeCells(rules: Rules, cells: readonly Cell[]): RowCol[] {
  return cells.map((cell) => writeCell(rules, cell));
}

export function readCells(rules: Rules, cells: readonly RowCol[]): Cell[] {
  return cells.map((cell) => readCell(rules, cell));
}

export function writeFleet(rules: Rules, fleet: Fleet): RowCol[][] {
  return fleet.map((ship) => writeCells(rules, ship));
}

export function readFleet(rules: Rules, data: unknown): Result<Fleet, ReadError> {
  const checked = check(StoredFleet, data);
  if (!checked.ok) return checked;
  const fleet = checked.value.map((ship) => readCells(rules, ship));
  return isLegalFleet(rules, fleet) ? accept(fleet) : refuse({ code: 'bad-fleet' });
}
