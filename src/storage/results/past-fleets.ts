import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import type { Fleet } from '../../engine/board/ships.ts';
import { MEMORY_LENGTH } from '../../engine/bots/levels.ts';
import { PRESETS, type PresetId, presetOf } from '../../engine/match/presets.ts';
import { list, readFleet, writeFleet } from '../formats/fields.ts';
import { computerOf, type Game } from '../games/game.ts';

/**
 * The player's latest fleets against the computer, by preset and oldest first. The Admiral learns from them. They
 * are parsed only when needed, so they do not slow the menu, and fleets from a later release survive.
 */
export const PastFleets = v.record(v.string(), list(v.unknown(), 100));
export type PastFleets = Readonly<v.InferOutput<typeof PastFleets>>;

export function pastFleetsFor(pastFleets: PastFleets, preset: PresetId): Fleet[] {
  const fleets = (pastFleets[preset] ?? []).map((data) => readFleet(PRESETS[preset], data));
  return fleets.flatMap((fleet) => (fleet.ok ? [fleet.value] : []));
}

export function withPastFleet(pastFleets: PastFleets, game: Game): PastFleets {
  const { rules, boards } = game.match;
  const [preset, fleet] = [presetOf(rules), boards[0]?.fleet];
  if (!preset || !fleet || !computerOf(game)) return pastFleets;
  return {
    ...pastFleets,
    [preset]: [...(pastFleets[preset] ?? []), writeFleet(rules, fleet)].slice(-MEMORY_LENGTH),
  };
}

/** This device's fleets are all kept, and the other device's fill any room left. Merging twice changes nothing. */
export function mergedPastFleets(ours: PastFleets, theirs: PastFleets): PastFleets {
  const filled = Object.entries(theirs).map(([preset, fleets]) => {
    const known = ours[preset] ?? [];
    const others = fleets.filter((fleet) => !known.some((each) => dequal(each, fleet)));
    return [preset, [...others, ...known].slice(-MEMORY_LENGTH)];
  });
  return { ...ours, ...Object.fromEntries(filled) };
}
