import * as v from 'valibot';
import { LED_LIMIT_RANGE } from '../engine/device.ts';
import { LEVELS } from '../engine/opponents/seat.ts';
import { BATTLE_KINDS } from '../engine/record.ts';
import { RULE_SET_IDS } from '../engine/rules.ts';
import { PURPOSES } from '../engine/setup.ts';

export const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const list = <Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> => v.pipe(v.array(item), v.maxLength(most));

const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
const Seed = v.pipe(v.string(), v.maxLength(200));
/** Row and column, from 1. */
const Pair = v.strictTuple([whole(1, 10), whole(1, 10)]);
const Ship = list(Pair, 10);
export const StoredFleet = list(Ship, 20);
const Hints = list(whole(0, 200), 200);
const Par = v.optional(whole(1, 127));
const Shots = list(Pair, 200);

const Seat = v.variant('kind', [
  v.object({ kind: v.literal('person') }),
  v.object({
    kind: v.literal('computer'),
    level: v.picklist(LEVELS),
    seed: Seed,
    memory: v.optional(list(StoredFleet, 100)),
  }),
]);

/** The shape of a stored game. Whether it also keeps the rules is checked by replaying it. */
export const StoredGame = v.variant('kind', [
  v.object({
    kind: v.literal('setup'),
    id: Id,
    purpose: v.picklist(PURPOSES),
    seed: Seed,
    isSeeded: v.boolean(),
    rules: v.picklist(RULE_SET_IDS),
    level: v.picklist(LEVELS),
    draft: list(v.nullable(Ship), 20),
    vertical: v.boolean(),
    firstFleet: v.nullable(StoredFleet),
  }),
  v.object({
    kind: v.picklist(BATTLE_KINDS),
    id: Id,
    rules: v.picklist(RULE_SET_IDS),
    seats: list(Seat, 2),
    first: v.picklist([0, 1]),
    targets: list(StoredFleet, 2),
    shots: Shots,
    hints: Hints,
    par: Par,
    date: v.optional(v.pipe(v.string(), v.isoDate())),
  }),
  v.object({
    kind: v.literal('led'),
    id: Id,
    limit: whole(LED_LIMIT_RANGE.min, LED_LIMIT_RANGE.max),
    fleet: StoredFleet,
    shots: Shots,
    hints: Hints,
    par: Par,
    row: v.nullable(whole(1, 5)),
  }),
]);

export type StoredGame = v.InferOutput<typeof StoredGame>;
export type Pair = v.InferOutput<typeof Pair>;
