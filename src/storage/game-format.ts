import * as v from 'valibot';
import { type Cell, cellAt, isOnBoard, positionOf } from '../engine/cells.ts';
import { LED_RULES } from '../engine/device.ts';
import type { GameRecord } from '../engine/game.ts';
import { replayLed } from '../engine/led-record.ts';
import { isSeatedRightly, replay } from '../engine/record.ts';
import { accept, type Result, refuse } from '../engine/result.ts';
import { RULE_SETS, type Rules } from '../engine/rules.ts';
import { berthOf, isLegalFleet, shipAt } from '../engine/ships.ts';
import { check, type Format } from './envelope.ts';
import type { Fault } from './faults.ts';
import { type Pair, StoredGame } from './game-schema.ts';

const rulesOf = (game: GameRecord | StoredGame): Rules =>
  game.kind === 'led' ? LED_RULES : RULE_SETS[game.rules];

export function writeGame(record: GameRecord): StoredGame {
  const { size } = rulesOf(record);
  const pairs = (cells: readonly Cell[]): Pair[] =>
    cells.map((cell) => positionOf(size, cell)).map(({ row, col }) => [row, col]);
  if (record.kind === 'setup')
    return { ...record, draft: record.draft.map((berth) => berth && pairs(shipAt(size, berth))) };
  if (record.kind === 'led') return { ...record, fleet: record.fleet.map(pairs), shots: pairs(record.shots) };
  const targets = record.targets.map((fleet) => fleet.map(pairs));
  return { ...record, seats: [...record.seats], targets, shots: pairs(record.shots) };
}

/** Turns a well-shaped game into a record, if it could really have been played. */
export function readGame(game: StoredGame): Result<GameRecord, Fault> {
  const rules = rulesOf(game);
  const { size } = rules;
  // No rule accepts the cell -1.
  const cells = (pairs: readonly Pair[]): Cell[] =>
    pairs.map(([row, col]) => (isOnBoard(size, { row, col }) ? cellAt(size, { row, col }) : -1));

  if (game.kind === 'setup') {
    const ships = game.draft.map((ship) => ship && cells(ship));
    if (!isLegalFleet(rules, ships)) return refuse({ code: 'bad-fleet' });
    return accept({ ...game, draft: ships.map((ship) => ship && berthOf(size, ship)) });
  }
  if (game.kind === 'led') {
    const record = { ...game, fleet: game.fleet.map(cells), shots: cells(game.shots) };
    if (!isLegalFleet(rules, record.fleet)) return refuse({ code: 'bad-fleet' });
    return replayLed(record).ok ? accept(record) : refuse({ code: 'bad-shots' });
  }
  const record = {
    ...game,
    targets: game.targets.map((fleet) => fleet.map(cells)),
    shots: cells(game.shots),
  };
  if (!isSeatedRightly(record)) return refuse({ code: 'bad-field', field: 'game.seats' });
  if (!record.targets.every((fleet) => isLegalFleet(rules, fleet))) return refuse({ code: 'bad-fleet' });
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
