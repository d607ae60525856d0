// Converts a version 1 game to today's. The names of kinds and presets here are version 1's, and never change.
import * as v from 'valibot';
import { LEVELS } from '../../../engine/bots/levels.ts';
import { LED_LIMIT_RANGE, ledRules } from '../../../engine/led/led-board.ts';
import { apply, type Match, SIDES } from '../../../engine/match/match.ts';
import { PRESETS } from '../../../engine/match/presets.ts';
import { fleetFor, tossFor } from '../../../engine/match/seeds.ts';
import { integerIn } from '../../../engine/match/valid-rules.ts';
import { accept, type Result, refuse } from '../../../engine/result.ts';
import { type Game, type GameDocument, newGameDocument, PERSON } from '../../games/game.ts';
import { check, checking, type FormatReader } from '../envelope.ts';
import {
  CalendarDate,
  Id,
  list,
  Par,
  RowCol,
  readCells,
  Seed,
  StoredFleet,
  StoredPlayer,
  StoredShip,
  writeFleet,
} from '../fields.ts';
import { readGame, type StoredGame, type StoredMove } from '../game-json.ts';
import type { ReadError } from '../read-errors.ts';

export const V1Preset = v.picklist(['mini', 'sonar', 'standard', 'sea']);
const PLAYED = { id: Id, shots: list(RowCol, 200), hints: v.array(integerIn(0, 200)), par: Par };

const Setup = v.object({
  kind: v.literal('setup'),
  id: Id,
  purpose: v.picklist(['duel', 'pair', 'hide']),
  seed: Seed,
  isSeeded: v.boolean(),
  rules: V1Preset,
  level: v.picklist(LEVELS),
  draft: list(v.nullable(StoredShip), 20),
  vertical: v.boolean(),
  firstFleet: v.nullable(StoredFleet),
});

const Battle = v.object({
  kind: v.picklist(['duel', 'pair', 'daily', 'challenge']),
  ...PLAYED,
  rules: V1Preset,
  seats: list(StoredPlayer, 2),
  first: v.picklist(SIDES),
  targets: list(StoredFleet, 2),
  date: v.exactOptional(CalendarDate),
});

const Led = v.object({
  kind: v.literal('led'),
  ...PLAYED,
  limit: integerIn(LED_LIMIT_RANGE.min, LED_LIMIT_RANGE.max),
  fleet: StoredFleet,
  row: v.nullable(integerIn(1, 5)),
});

const V1Game = v.variant('kind', [Setup, Battle, Led]);

function fromSetup(setup: v.InferOutput<typeof Setup>): StoredGame {
  const { id, purpose, seed, isSeeded, level, draft, vertical, firstFleet } = setup;
  const rules = PRESETS[setup.rules];
  const game = { id, mode: purpose, seed, isSeeded, rules, first: tossFor(seed), notes: { draft, vertical } };
  if (purpose !== 'duel')
    return { ...game, players: [PERSON, PERSON], moves: firstFleet ? [[0, 'place', firstFleet]] : [] };
  const moves: StoredMove[] = [[1, 'place', writeFleet(rules, fleetFor(seed, rules))]];
  return { ...game, players: [PERSON, { kind: 'computer', level, seed }], moves };
}

/** `targets[side]` is the fleet that this side had to sink. */
function fromBattle({ kind, seats, targets, rules, ...battle }: v.InferOutput<typeof Battle>): StoredGame {
  const { id, first, par, date } = battle;
  return {
    ...{ id, mode: kind, seed: id, isSeeded: false, ...(par && { par }), ...(date && { date }) },
    players: seats,
    rules: PRESETS[rules],
    first,
    moves: targets.map((fleet, shooter) => [shooter === 0 ? 1 : 0, 'place', fleet]),
    notes: {},
  };
}

function fromLed({ id, limit, fleet, row, par }: v.InferOutput<typeof Led>): StoredGame {
  return {
    ...{ id, mode: 'led', seed: id, isSeeded: false, ...(par && { par }) },
    players: [PERSON],
    rules: ledRules(limit),
    first: 0,
    moves: [[1, 'place', fleet]],
    notes: row === null ? {} : { row },
  };
}

/**
 * Version 1 stored no side with a shot or a hint. A hint is stored as the number of shots before it, and belongs to
 * the next person to move.
 */
function withShots(game: Game, shots: readonly RowCol[], hints: readonly number[]): Result<Game, ReadError> {
  let { match } = game;
  let hintsLeft = hints;
  const withHintsDue = (): Match => {
    const isDue =
      game.players[match.toMove]?.kind === 'person' && hintsLeft.some((turn) => turn <= match.turn);
    if (!isDue) return match;
    hintsLeft = hintsLeft.filter((turn) => turn > match.turn);
    const hinted = apply(match, match.toMove, { type: 'hint' });
    return hinted.ok ? hinted.value : match;
  };
  for (const cell of readCells(match.rules, shots)) {
    const fired = apply(withHintsDue(), match.toMove, { type: 'fire', cells: [cell] });
    if (!fired.ok) return refuse({ code: 'bad-shots' });
    match = fired.value;
  }
  return accept({ ...game, match: withHintsDue() });
}

export function readV1Game(data: unknown): Result<GameDocument, ReadError> {
  const checked = check(V1Game, data);
  if (!checked.ok) return checked;
  const old = checked.value;
  const start = readGame(
    old.kind === 'setup' ? fromSetup(old) : old.kind === 'led' ? fromLed(old) : fromBattle(old),
  );
  const game = start.ok && 'shots' in old ? withShots(start.value, old.shots, old.hints) : start;
  return game.ok ? accept(newGameDocument(game.value)) : game;
}

export const V1_GAME_FORMAT: FormatReader<GameDocument> = {
  name: 'miniflota-game',
  version: 1,
  read: checking(v.object({ game: v.unknown() }), ({ game }) => readV1Game(game)),
};
