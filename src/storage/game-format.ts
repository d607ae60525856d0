import * as v from 'valibot';
import { type Cell, cellAt, isOnBoard, positionOf } from '../engine/cells.ts';
import { LED_RULES } from '../engine/device.ts';
import type { GameRecord } from '../engine/game.ts';
import { replayLed } from '../engine/led-record.ts';
import { computerOf, isSeatedRightly, replay } from '../engine/record.ts';
import { accept, type Result, refuse } from '../engine/result.ts';
import { RULE_SETS, type Rules } from '../engine/rules.ts';
import { berthOf, type Fleet, isLegalFleet, type Ship, shipAt } from '../engine/ships.ts';
import { check, type Format } from './envelope.ts';
import type { Fault } from './faults.ts';
import { type Pair, StoredGame } from './game-schema.ts';

const rulesOf = (game: GameRecord | StoredGame): Rules =>
  game.kind === 'led' ? LED_RULES : RULE_SETS[game.rules];

export function pairsOf({ size }: Rules, cells: readonly Cell[]): Pair[] {
  return cells.map((cell) => positionOf(size, cell)).map(({ row, col }) => [row, col]);
}

/** A pair off the board becomes -1, which no rule accepts. */
export function cellsOf({ size }: Rules, pairs: readonly Pair[]): Cell[] {
  return pairs.map(([row, col]) => (isOnBoard(size, { row, col }) ? cellAt(size, { row, col }) : -1));
}

export function writeGame(record: GameRecord): StoredGame {
  const rules = rulesOf(record);
  const write = (fleet: Fleet): Pair[][] => fleet.map((ship) => pairsOf(rules, ship));
  if (record.kind === 'setup') {
    const draft = record.draft.map((berth) => berth && pairsOf(rules, shipAt(rules.size, berth)));
    return { ...record, draft, firstFleet: record.firstFleet && write(record.firstFleet) };
  }
  const moves = { shots: pairsOf(rules, record.shots), hints: [...record.hints] };
  if (record.kind === 'led') return { ...record, ...moves, fleet: write(record.fleet) };
  const seats = record.seats.map((seat) =>
    seat.kind === 'computer' ? { ...seat, memory: seat.memory?.map(write) } : seat,
  );
  return { ...record, ...moves, seats, targets: record.targets.map(write) };
}

/** Turns a well-shaped game into a record, if it could really have been played. */
export function readGame(game: StoredGame): Result<GameRecord, Fault> {
  const rules = rulesOf(game);
  const read = (fleet: readonly Pair[][]): Fleet => fleet.map((ship) => cellsOf(rules, ship));
  const areLegal = (...fleets: (readonly (Ship | null)[])[]): boolean =>
    fleets.every((fleet) => isLegalFleet(rules, fleet));

  if (game.kind === 'setup') {
    const ships = game.draft.map((ship) => ship && cellsOf(rules, ship));
    const firstFleet = game.firstFleet && read(game.firstFleet);
    if (!areLegal(ships, firstFleet ?? ships)) return refuse({ code: 'bad-fleet' });
    return accept({ ...game, firstFleet, draft: ships.map((ship) => ship && berthOf(rules.size, ship)) });
  }
  const shots = cellsOf(rules, game.shots);
  if (game.kind === 'led') {
    const record = { ...game, shots, fleet: read(game.fleet) };
    if (!areLegal(record.fleet)) return refuse({ code: 'bad-fleet' });
    return replayLed(record).ok ? accept(record) : refuse({ code: 'bad-shots' });
  }
  const seats = game.seats.map((seat) =>
    seat.kind === 'computer' ? { ...seat, memory: seat.memory?.map(read) } : seat,
  );
  const record = { ...game, shots, seats, targets: game.targets.map(read) };
  if (!isSeatedRightly(record)) return refuse({ code: 'bad-field', field: 'game.seats' });
  if (!areLegal(...record.targets, ...(computerOf(record)?.memory ?? [])))
    return refuse({ code: 'bad-fleet' });
  return replay(record).ok ? accept(record) : refuse({ code: 'bad-shots' });
}

export const GAME_FORMAT: Format<GameRecord> = {
  name: 'miniflota-game',
  version: 1,
  write: (record) => ({ game: writeGame(record) }),
  read: (fields) => {
    const checked = check(v.object({ game: StoredGame }), fields);
    return checked.ok ? readGame(checked.value.game) : checked;
  },
};
