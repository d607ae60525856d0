import * as v from 'valibot';
import { LED_LIMIT_RANGE } from '../engine/device.ts';
import { LEVELS } from '../engine/opponents/seat.ts';
import { accept } from '../engine/result.ts';
import { RULE_SET_IDS } from '../engine/rules.ts';
import { LANGUAGES } from '../i18n/words.ts';
import { check, type Format } from './envelope.ts';
import { whole } from './game-schema.ts';

const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** Each setting with its default. A null follows the browser. */
export const Settings = v.object({
  language: v.optional(v.nullable(v.picklist(LANGUAGES)), null),
  muted: v.optional(v.boolean(), false),
  effects: v.optional(Volume, 1),
  ambience: v.optional(Volume, 0.7),
  vibration: v.optional(v.boolean(), true),
  speed: v.optional(v.picklist(['normal', 'fast']), 'normal'),
  reducedMotion: v.optional(v.nullable(v.boolean()), null),
  confirmTaps: v.optional(v.boolean(), false),
  ledShapes: v.optional(v.boolean(), false),
  rules: v.optional(v.picklist(RULE_SET_IDS), 'mini'),
  level: v.optional(v.picklist(LEVELS), 'captain'),
  ledLimit: v.optional(whole(LED_LIMIT_RANGE.min, LED_LIMIT_RANGE.max), 19),
});

export type Settings = Readonly<v.InferOutput<typeof Settings>>;

export const DEFAULT_SETTINGS: Settings = v.parse(Settings, {});

export const SETTINGS_FORMAT: Format<Settings> = {
  name: 'miniflota-settings',
  version: 1,
  write: (settings) => ({ settings }),
  read: (fields) => {
    const checked = check(v.object({ settings: Settings }), fields);
    return checked.ok ? accept(checked.value.settings) : checked;
  },
};
