import { dequal } from 'dequal/lite';
import type { Rules } from '../sea/rules.ts';

/** Links name a preset by its place here, so a new one goes last. */
export const PRESETS = {
  mini: { size: 7, fleet: [2, 1, 1], shipsMayTouch: false },
  sonar: { size: 7, fleet: [2, 1, 1], shipsMayTouch: false, hasSonar: true },
  standard: { size: 10, fleet: [5, 4, 3, 3, 2], shipsMayTouch: true },
  sea: { size: 10, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], shipsMayTouch: false, hitShootsAgain: true },
} as const satisfies Record<string, Rules>;

export type PresetId = keyof typeof PRESETS;
export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];

export function presetOf(rules: Rules): PresetId | undefined {
  return PRESET_IDS.find((id) => dequal(PRESETS[id], rules));
}
