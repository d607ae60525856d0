import * as v from 'valibot';
import { LED_LIMIT_RANGE } from '../engine/device.ts';
import { LEVELS } from '../engine/opponents/levels.ts';
import { RULE_SET_IDS } from '../engine/rules.ts';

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
const Fleet = list(Ship, 20);
const Shots = list(Pair, 200);

const Seat = v.variant('kind', [
  v.object({ kind: v.literal('person') }),
  v.object({ kind: v.literal('computer'), level: v.picklist(LEVELS), seed: Seed }),
]);

/** The shape of a stored game. Whether it also keeps the rules is checked by replaying it. */
export const StoredGame = v.variant('kind', [
  v.object({
    kind: v.literal('setup'),
    id: Id,
    seed: Seed,
    rules: v.picklist(RULE_SET_IDS),
    level: v.picklist(LEVELS),
    draft: list(v.nullable(Ship), 20),
    vertical: v.boolean(),
  }),
  v.object({
    kind: v.literal('duel'),
    id: Id,
    rules: v.picklist(RULE_SET_IDS),
    seats: list(Seat, 2),
    first: v.picklist([0, 1]),
    targets: list(Fleet, 2),
    shots: Shots,
  }),
  v.object({
    kind: v.literal('led'),
    id: Id,
    limit: whole(LED_LIMIT_RANGE.min, LED_LIMIT_RANGE.max),
    fleet: Fleet,
    shots: Shots,
    row: v.nullable(whole(1, 5)),
  }),
]);

export type StoredGame = v.InferOutput<typeof StoredGame>;
export type Pair = v.InferOutput<typeof Pair>;
