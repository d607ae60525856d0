import * as v from 'valibot';
import { LEVELS } from '../../engine/bots/computer.ts';
import { LED_LIMIT_RANGE } from '../../engine/led/led-board.ts';
import { RULES_IDS } from '../../engine/match/presets.ts';
import { accept, type Result, refuse } from '../../engine/result.ts';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { MISSION_COUNT } from '../../modes/campaign/progress.ts';
import { MODES } from '../../modes/index.ts';
import { codeIn } from '../../protocol/codes.ts';
import { unwrapped } from '../../storage/links/pasted-text.ts';

const MAX_SEED_LENGTH = 64;
const { min, max } = LED_LIMIT_RANGE;

/** For each parameter its allowed values, or for free text the greatest length. */
const ALLOWED = {
  mode: MODES.flatMap(({ address }) => address?.name ?? []),
  rules: RULES_IDS,
  mission: [`1…${MISSION_COUNT}`],
  level: LEVELS,
  lang: LANGUAGES,
  view: ['review', 'inside', 'ending'],
  attempts: [`${min}…${max}`],
  seed: MAX_SEED_LENGTH,
} as const;

export interface BadParameter {
  readonly name: string;
  readonly value: string;
  readonly allowed: readonly string[] | number;
}

/** A value without the end of the sentence that it stood in, or a second query that an app has added. */
const Bare = v.pipe(
  v.string(),
  v.transform((value) =>
    unwrapped(value)
      .replace(/\?.*/, '')
      .replace(/[^\p{L}\p{N}]{1,20}$/u, ''),
  ),
);

function oneOf<const Choice extends string>(choices: readonly Choice[]): v.GenericSchema<string, Choice> {
  return v.pipe(Bare, v.toLowerCase(), v.picklist(choices));
}

/** What an address asks for. Unknown parameters, such as a chat app's tracking, are ignored. */
const Address = v.partial(
  v.object({
    mode: oneOf(ALLOWED.mode),
    rules: oneOf(ALLOWED.rules),
    level: oneOf(ALLOWED.level),
    lang: oneOf(ALLOWED.lang),
    view: oneOf(ALLOWED.view),
    attempts: v.pipe(Bare, v.digits(), v.toNumber(), v.minValue(min), v.maxValue(max)),
    mission: v.pipe(Bare, v.digits(), v.toNumber(), v.minValue(1), v.maxValue(MISSION_COUNT)),
    // Any text is a seed, and hides its own fleet for ever, so none is tidied.
    seed: v.pipe(
      v.string(),
      v.nonEmpty(),
      v.check((seed) => [...seed].length <= MAX_SEED_LENGTH),
    ),
    /** The id of a stored game to go on with. */
    game: Bare,
    /** The code of an online table. A value that holds none is passed on, to be named in the refusal. */
    join: v.pipe(
      v.string(),
      v.transform((value) => codeIn(`join=${value}`) ?? value),
      Bare,
    ),
  }),
);
export type Address = v.InferOutput<typeof Address>;

/** By name, in any case, the first value. A page that escapes `&` once too often leaves `amp;` before a name. */
function parametersOf(search: string): Record<string, string> {
  const pairs = [...new URLSearchParams(search)].reverse();
  return Object.fromEntries(
    pairs.map(([name, value]) => [unwrapped(name).toLowerCase().replace(/^amp;/, ''), value]),
  );
}

/** Read apart from the rest, so that even the complaint about a bad address comes in the language asked for. */
export function languageIn(search: string): Language | undefined {
  return v.parse(v.fallback(Address.entries.lang, undefined), parametersOf(search).lang);
}

export function readAddress(search: string): Result<Address, BadParameter> {
  const parameters = parametersOf(search);
  const { success, output, issues } = v.safeParse(Address, parameters, { abortEarly: true });
  if (success) return accept(output);
  const name = v.getDotPath(issues[0]) as keyof typeof ALLOWED;
  return refuse({ name, value: parameters[name] ?? '', allowed: ALLOWED[name] });
}
