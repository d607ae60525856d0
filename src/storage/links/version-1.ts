// A version 1 link has one byte for its rules: a preset's index, or 128 plus the LED board's attempt limit.
// Such links are no longer sent, but they still open, and game ids still depend on this byte.

import { type Rules, withFullFirstSalvo } from '../../engine/board/rules.ts';
import { isLedRules, ledRules } from '../../engine/led/led-board.ts';
import { PRESETS, type PresetId, presetOf } from '../../engine/match/presets.ts';
import { accept, type Result, refuse } from '../../engine/result.ts';

/** Never add to this list: that would change the ids of links that were already sent. */
const V1_PRESETS: readonly PresetId[] = ['mini', 'sonar', 'standard', 'sea', 'arsenal', 'salvo'];
const LED_FLAG = 128;

/** Undefined if version 1 has no byte for these rules. */
export function writeV1Rules(rules: Rules): number | undefined {
  if (isLedRules(rules)) return LED_FLAG + (rules.turnLimit ?? 0);
  const preset = presetOf(rules);
  return preset && V1_PRESETS.includes(preset) ? V1_PRESETS.indexOf(preset) : undefined;
}

export function readV1Rules(byte: number): Result<Rules, 'newer'> {
  const preset = V1_PRESETS[byte];
  if (preset) return accept(withFullFirstSalvo(PRESETS[preset]));
  return byte < LED_FLAG ? refuse('newer') : accept(ledRules(byte - LED_FLAG));
}
