import * as v from 'valibot';
import { fleetFits } from '../board/layouts.ts';
import type { Rules } from '../board/rules.ts';
import { isLedRules } from '../led/led-board.ts';
import { accept, type Result, refuse } from '../result.ts';

export const integerIn = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** A rule that is off is omitted rather than false, so that equal rules compare as equal values. */
const Flag = v.exactOptional(v.literal(true));

export const LIMITS = { smallest: 5, largest: 10, ships: 10, length: 5, ofEachWeapon: 9 } as const;

const WeaponCount = integerIn(0, LIMITS.ofEachWeapon);

const RulesShape = v.strictObject({
  size: integerIn(LIMITS.smallest, LIMITS.largest),
  fleet: v.pipe(
    v.array(integerIn(1, LIMITS.length)),
    v.minLength(1),
    v.maxLength(LIMITS.ships),
    v.checkItems((length, slot, fleet) => length <= (fleet[slot - 1] ?? length)),
  ),
  shipsMayTouch: v.boolean(),
  hasSonar: Flag,
  hitShootsAgain: Flag,
  hasSalvo: Flag,
  shortensFirstSalvo: Flag,
  weapons: v.exactOptional(
    v.pipe(
      v.strictObject({ radar: WeaponCount, torpedo: WeaponCount, barrage: WeaponCount }),
      v.check((stock) => Object.values(stock).some(Boolean)),
    ),
  ),
  land: v.exactOptional(
    v.pipe(
      v.array(integerIn(0, LIMITS.largest ** 2 - 1)),
      v.minLength(1),
      v.checkItems((cell, index, land) => cell > (land[index - 1] ?? -1)),
    ),
  ),
  hidesSinkings: Flag,
  allowsRepeats: Flag,
  turnLimit: v.exactOptional(integerIn(1, 100)),
});

interface BadField {
  readonly code: 'bad-field';
  readonly field: string;
}

type RulesRefusal = BadField | { readonly code: 'fleet-too-large' };

/** Checks everything except whether the fleet fits the board, which can need a slow search. */
export function wellFormedRules(data: unknown): Result<Rules, BadField> {
  const { success, output, issues } = v.safeParse(RulesShape, data, { abortEarly: true });
  if (!success) return refuse({ code: 'bad-field', field: v.getDotPath(issues[0]) ?? 'rules' });
  if (output.land?.some((cell) => cell >= output.size ** 2))
    return refuse({ code: 'bad-field', field: 'land' });
  if (output.hasSalvo && output.hitShootsAgain) return refuse({ code: 'bad-field', field: 'hasSalvo' });
  if (output.shortensFirstSalvo && !output.hasSalvo)
    return refuse({ code: 'bad-field', field: 'shortensFirstSalvo' });
  // Only the LED board can display these two rules.
  if ((output.hidesSinkings || output.allowsRepeats) && !isLedRules(output))
    return refuse({ code: 'bad-field', field: output.hidesSinkings ? 'hidesSinkings' : 'allowsRepeats' });
  return accept(output);
}

/** Any rules that pass can be drawn, played, hinted and reviewed in bounded time. */
export function validRules(data: unknown): Result<Rules, RulesRefusal> {
  const rules = wellFormedRules(data);
  return !rules.ok || fleetFits(rules.value) ? rules : refuse({ code: 'fleet-too-large' });
}
