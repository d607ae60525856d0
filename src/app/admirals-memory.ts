import type { Analyse } from '../engine/analyse.ts';
import type { Habits } from '../engine/bots/habits.ts';
import { PRESETS, type PresetId } from '../engine/match/presets.ts';
import type { Fleet } from '../engine/sea/ships.ts';
import type { Profile } from '../storage/profile.ts';
import { fleetsHidden } from '../storage/results/past-fleets.ts';

/** What the Admiral has learned on this device of where the player hides. */
export class AdmiralsMemory {
  readonly #profile: Profile;

  constructor(
    profile: Profile,
    private readonly analyse: Analyse,
  ) {
    this.#profile = profile;
  }

  gamesUnder(preset: PresetId): number {
    return this.fleetsUnder(preset).length;
  }

  habitsUnder(preset: PresetId): Promise<Habits> {
    return this.analyse('habitsOf', PRESETS[preset], this.fleetsUnder(preset));
  }

  forget(): void {
    this.#profile.forgetHidingPlaces();
  }

  private fleetsUnder(preset: PresetId): Fleet[] {
    return fleetsHidden(this.#profile.records.value.hidingPlaces, preset);
  }
}
