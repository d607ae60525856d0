import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { MEMORY_LENGTH } from '../../engine/bots/computer.ts';
import { PRESETS, type PresetId, presetOf } from '../../engine/match/presets.ts';
import type { Fleet } from '../../engine/sea/ships.ts';
import { list, readFleet, writeFleet } from '../formats/fields.ts';
import { computerOf, type Game } from '../games/game.ts';

/**
 * By preset, the player's latest fleets against the computer, oldest first, for the Admiral to learn from. They
 * stay as they are stored until they are needed, so they cost the menu nothing, and a later release's are kept.
 */
export const HidingPlaces = v.record(v.string(), list(v.unknown(), 100));
export type HidingPlaces = Readonly<v.InferOutput<typeof HidingPlaces>>;

export function fleetsHidden(places: HidingPlaces, preset: PresetId): Fleet[] {
  const fleets = (places[preset] ?? []).map((data) => readFleet(PRESETS[preset], data));
  return fleets.flatMap((fleet) => (fleet.ok ? [fleet.value] : []));
}

export function withHidingPlace(places: HidingPlaces, game: Game): HidingPlaces {
  const { rules, waters } = game.match;
  const [preset, fleet] = [presetOf(rules), waters[0]?.fleet];
  if (!preset || !fleet || !computerOf(game)) return places;
  return { ...places, [preset]: [...(places[preset] ?? []), writeFleet(rules, fleet)].slice(-MEMORY_LENGTH) };
}

/** Theirs fill only the room that ours leave, so doing it twice changes nothing. */
export function mergedHidingPlaces(ours: HidingPlaces, theirs: HidingPlaces): HidingPlaces {
  const filled = Object.entries(theirs).map(([preset, fleets]) => {
    const known = ours[preset] ?? [];
    const others = fleets.filter((fleet) => !known.some((each) => dequal(each, fleet)));
    return [preset, [...others, ...known].slice(-MEMORY_LENGTH)];
  });
  return { ...ours, ...Object.fromEntries(filled) };
}
