import { LED_LIMIT_RANGE } from '../engine/device.ts';
import { LEVELS, type Level } from '../engine/opponents/levels.ts';
import { accept, type Result, refuse } from '../engine/result.ts';
import { RULE_SET_IDS, type RuleSetId } from '../engine/rules.ts';

export const MAX_SEED_LENGTH = 64;
const MODES = ['classic', 'led'] as const;

/** What an address asks for. Unknown parameters, such as a chat app's tracking, are ignored. */
export interface Address {
  readonly mode?: (typeof MODES)[number];
  readonly seed?: string;
  readonly rules?: RuleSetId;
  readonly level?: Level;
  readonly attempts?: number;
}

export interface BadParameter {
  readonly name: string;
  readonly value: string;
  /** The allowed values, or for free text the greatest length. */
  readonly allowed: readonly string[] | number;
}

const CHOICES = { mode: MODES, rules: RULE_SET_IDS, level: LEVELS } satisfies Record<
  string,
  readonly string[]
>;

export function readAddress(search: string): Result<Address, BadParameter> {
  const parameters = new URLSearchParams(search);
  const address: Record<string, string | number> = {};
  for (const [name, allowed] of Object.entries<readonly string[]>(CHOICES)) {
    const value = parameters.get(name);
    if (value === null) continue;
    const choice = value.trim().toLowerCase();
    if (!allowed.includes(choice)) return refuse({ name, value, allowed });
    address[name] = choice;
  }
  const attempts = parameters.get('attempts');
  if (attempts !== null) {
    const { min, max } = LED_LIMIT_RANGE;
    const limit = /^\s*\d+\s*$/.test(attempts) ? Number(attempts) : 0;
    if (limit < min || limit > max)
      return refuse({ name: 'attempts', value: attempts, allowed: [`${min}…${max}`] });
    address.attempts = limit;
  }
  const seed = parameters.get('seed');
  if (seed === null) return accept(address);
  const length = [...seed].length;
  if (length < 1 || length > MAX_SEED_LENGTH)
    return refuse({ name: 'seed', value: seed, allowed: MAX_SEED_LENGTH });
  return accept({ ...address, seed });
}
