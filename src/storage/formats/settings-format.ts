import * as v from 'valibot';
import { type Rules, withFullFirstSalvo } from '../../engine/board/rules.ts';
import { LEVELS } from '../../engine/bots/levels.ts';
import { LED_LIMIT_RANGE } from '../../engine/led/led-board.ts';
import { DEFAULT_HOUSE_RULES, RULES_IDS } from '../../engine/match/presets.ts';
import { integerIn, validRules } from '../../engine/match/valid-rules.ts';
import { accept } from '../../engine/result.ts';
import { checking, type Format } from './envelope.ts';
import { list, Name } from './fields.ts';

const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** Each setting with its default. Null means "as the browser says". Settings from later releases are preserved. */
const Settings = v.looseObject({
  language: v.optional(v.nullable(v.pipe(v.string(), v.maxLength(20))), null),
  muted: v.optional(v.boolean(), false),
  effects: v.optional(Volume, 1),
  ambience: v.optional(Volume, 0.7),
  vibration: v.optional(v.boolean(), true),
  speed: v.optional(v.picklist(['normal', 'fast']), 'normal'),
  reducedMotion: v.optional(v.nullable(v.boolean()), null),
  confirmTaps: v.optional(v.boolean(), false),
  ledShapes: v.optional(v.boolean(), false),
  sonarAids: v.optional(v.boolean(), true),
  rowLetters: v.optional(v.boolean(), false),
  muteReactions: v.optional(v.boolean(), false),
  nickname: v.optional(Name, ''),
  /** Empty until the player first goes online. */
  avatar: v.optional(v.pipe(v.string(), v.regex(/^[a-z]{0,20}$/)), ''),
  playerNames: v.optional(list(Name, 2), []),
  rules: v.fallback(v.picklist(RULES_IDS), 'mini'),
  friendRules: v.fallback(v.picklist(RULES_IDS), 'sonar'),
  houseRules: v.fallback(
    v.custom<Rules>((data) => validRules(data).ok),
    DEFAULT_HOUSE_RULES,
  ),
  paint: v.optional(v.pipe(v.string(), v.maxLength(20)), 'steel'),
  level: v.optional(v.picklist(LEVELS), 'captain'),
  ledLimit: v.optional(integerIn(LED_LIMIT_RANGE.min, LED_LIMIT_RANGE.max), 19),
});

export type Settings = Readonly<v.InferOutput<v.ObjectSchema<typeof Settings.entries, undefined>>>;

export const DEFAULT_SETTINGS: Settings = v.parse(Settings, {});

export const SETTINGS_FORMAT: Format<Settings> = {
  name: 'miniflota-settings',
  version: 1,
  // The player does not choose the shorter first salvo, so it is not stored. Each new duel adds it.
  write: (settings) => ({ settings: { ...settings, houseRules: withFullFirstSalvo(settings.houseRules) } }),
  read: checking(v.object({ settings: Settings }), ({ settings }) => accept(settings)),
};
