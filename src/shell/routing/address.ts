import * as v from 'valibot';
import { LEVELS, type Level } from '../../engine/bots/levels.ts';
import { RULES_IDS, type RulesId } from '../../engine/match/presets.ts';
import { integerIn } from '../../engine/match/valid-rules.ts';
import { accept, type Result, refuse } from '../../engine/result.ts';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { words } from '../../i18n/words.ts';
import { withoutWrapping } from '../../storage/links/pasted-text.ts';

/** An address's parameters, and as `link` its fragment. Modes may add parameters of their own. */
export interface Address {
  readonly mode?: string;
  /** The id of a stored game. */
  readonly game?: string;
  readonly rules?: RulesId | undefined;
  readonly level?: Level;
  readonly [name: string]: string | undefined;
}

/** The values that a parameter allows: a list, a range of whole numbers, or any text, which a function cleans. */
type Parameter =
  readonly string[] | { readonly min: number; readonly max: number } | ((text: string) => string);

export interface ModeAddress {
  /** The value of `mode` that opens it. */
  readonly name?: string;
  /** If two modes use one name, the mode that the address names decides. Values of `view` are added to the rest. */
  readonly parameters?: Readonly<Record<string, Parameter>>;
  /** Claims an address that has no `mode`, such as an invitation. */
  matches?(address: Address): boolean;
}

const MAX_SEED_LENGTH = 64;
const MAX_QUOTED_LENGTH = 70;

/** Removes the end of the sentence that a link stood in, and any second query that an app has added. */
function trimmed(value: string): string {
  return withoutWrapping(value)
    .replace(/\?.*/, '')
    .replace(/[^\p{L}\p{N}]{1,20}$/u, '');
}

/** Returns the clean value, or refuses with a description of what is allowed. */
function readValue(parameter: Parameter, text: string): Result<string, string> {
  if (typeof parameter === 'function') return accept(trimmed(parameter(text)));
  const value = trimmed(text).toLowerCase();
  if (!('min' in parameter)) return parameter.includes(value) ? accept(value) : refuse(parameter.join(', '));
  const { min, max } = parameter;
  const number = v.safeParse(v.pipe(v.string(), v.digits(), v.toNumber(), integerIn(min, max)), value);
  return number.success ? accept(String(number.output)) : refuse(`${min}…${max}`);
}

/** A seed is never cleaned, because any text is a valid seed and must always give the same fleet. */
function readSeed(text: string): Result<string, string> {
  const isAllowed = text !== '' && [...text].length <= MAX_SEED_LENGTH;
  return isAllowed ? accept(text) : refuse(words.value.address.seedRule(MAX_SEED_LENGTH));
}

function parametersOf(modes: readonly ModeAddress[], namedMode: string): Map<string, Parameter> {
  const mode = modes.flatMap(({ name }) => name ?? []);
  const shared = { mode, rules: RULES_IDS, level: LEVELS, lang: LANGUAGES, view: ['review'], game: String };
  const all = new Map<string, Parameter>(Object.entries(shared));
  for (const { name: modeName, parameters = {} } of modes)
    for (const [name, added] of Object.entries(parameters)) {
      const known = all.get(name);
      if (name === 'view' && Array.isArray(known) && Array.isArray(added))
        all.set(name, [...known, ...added]);
      else if (!known || modeName === namedMode) all.set(name, added);
    }
  return all;
}

/** The first value of each name, in any case. A page that escapes `&` twice leaves `amp;` before a name. */
function valuesIn(search: string): Map<string, string> {
  const pairs = [...new URLSearchParams(search)].reverse();
  return new Map(
    pairs.map(([name, value]) => [withoutWrapping(name).toLowerCase().replace(/^amp;/, ''), value]),
  );
}

/** Read separately, so that even the message about a bad address is in the requested language. */
export function languageIn(search: string): Language | undefined {
  const value = trimmed(valuesIn(search).get('lang') ?? '').toLowerCase();
  return LANGUAGES.find((code) => code === value);
}

/** Refuses with a message that names the bad value. Unknown parameters, such as a chat app's tracking, are ignored. */
export function readAddress(search: string, modes: readonly ModeAddress[]): Result<Address, string> {
  const values = valuesIn(search);
  const parameters = parametersOf(modes, trimmed(values.get('mode') ?? '').toLowerCase());
  const address = new Map<string, string>();
  for (const [name, text] of [...values].reverse()) {
    const parameter = parameters.get(name);
    const read = name === 'seed' ? readSeed(text) : parameter && readValue(parameter, text);
    const quoted = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
    if (read?.ok) address.set(name, read.value);
    else if (read) return refuse(words.value.address.bad(`${name}=${quoted}`, read.refusal));
  }
  return accept(Object.fromEntries(address));
}
