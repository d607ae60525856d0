import { LED_LIMIT_RANGE } from '../engine/device.ts';
import { LEVELS, type Level } from '../engine/opponents/seat.ts';
import { accept, type Result, refuse } from '../engine/result.ts';
import { RULE_SET_IDS, type RuleSetId } from '../engine/rules.ts';
import type { BadParameter } from '../i18n/describe.ts';
import { LANGUAGES, type Language } from '../i18n/words.ts';

export const MAX_SEED_LENGTH = 64;
const MODES = ['classic', 'led', 'daily'] as const;

/** What an address asks for. Unknown parameters, such as a chat app's tracking, are ignored. */
export interface Address {
  readonly mode?: (typeof MODES)[number];
  /** The id of a stored game to go on with. */
  readonly game?: string;
  readonly view?: 'review';
  readonly seed?: string;
  readonly rules?: RuleSetId;
  readonly level?: Level;
  readonly attempts?: number;
}

const CHOICES = {
  mode: MODES,
  rules: RULE_SET_IDS,
  level: LEVELS,
  lang: LANGUAGES,
  view: ['review'],
} satisfies Record<string, readonly string[]>;

/** Read apart from the rest, so that even the complaint about a bad address comes in the language asked for. */
export function languageIn(search: string): Language | undefined {
  const wanted = new URLSearchParams(search).get('lang')?.trim().toLowerCase();
  return LANGUAGES.find((code) => code === wanted);
}

export function readAddress(search: string): Result<Address, BadParameter> {
  const parameters = new URLSearchParams(search);
  const address: Record<string, string | number | undefined> = { game: parameters.get('game') ?? undefined };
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
