import { dequal } from 'dequal/lite';
import { type Rules, withFullFirstSalvo, withShortFirstSalvo } from '../board/rules.ts';

/** Links refer to a preset by its index in this object, so add new presets at the end. */
export const PRESETS = {
  mini: { size: 7, fleet: [2, 1, 1], shipsMayTouch: false },
  sonar: { size: 7, fleet: [2, 1, 1], shipsMayTouch: false, hasSonar: true },
  standard: { size: 10, fleet: [5, 4, 3, 3, 2], shipsMayTouch: true },
  sea: { size: 10, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], shipsMayTouch: false, hitShootsAgain: true },
  arsenal: { size: 7, fleet: [3, 2, 2], shipsMayTouch: false, weapons: { radar: 3, torpedo: 2, barrage: 1 } },
  salvo: { size: 10, fleet: [5, 4, 3, 3, 2], shipsMayTouch: true, hasSalvo: true, shortensFirstSalvo: true },
} as const satisfies Record<string, Rules>;

export type PresetId = keyof typeof PRESETS;
export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];

/** What a player can choose: a preset, or the device's own house rules. */
export const RULES_IDS = [...PRESET_IDS, 'house'] as const;
export type RulesId = (typeof RULES_IDS)[number];

/** The house rules of a player who has not edited them yet. */
export const DEFAULT_HOUSE_RULES: Rules = {
  size: 8,
  fleet: [4, 3, 2, 2],
  shipsMayTouch: false,
  weapons: { radar: 2, torpedo: 1, barrage: 1 },
  land: [18, 19, 45, 53],
};

export function rulesNamed(id: RulesId, { houseRules }: { readonly houseRules: Rules }): Rules {
  return id === 'house' ? withShortFirstSalvo(houseRules) : PRESETS[id];
}

/** Ignores the length of the first salvo, because a hunt or an older stored duel may have a full one. */
export function presetOf(rules: Rules): PresetId | undefined {
  const plain = withFullFirstSalvo(rules);
  return PRESET_IDS.find((id) => dequal(withFullFirstSalvo(PRESETS[id]), plain));
}
