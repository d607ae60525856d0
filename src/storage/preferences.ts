import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { PACES, type Pace } from '../game/playback/pace.ts';
import { LANGUAGES, type Language } from '../i18n/language.ts';
import { mediaMatches } from '../platform/browser.ts';
import { languageIn } from '../shell/routing/address.ts';
import type { Settings } from './formats/settings-format.ts';
import type { Profile } from './profile.ts';

/** The first of these, and then of the browser's, that the game speaks. */
export function languageAmong(...wishes: (string | null | undefined)[]): Language {
  const wanted = [...wishes, ...navigator.languages.map((tag) => tag.toLowerCase().split('-')[0])];
  return wanted.flatMap((code) => LANGUAGES.filter((each) => each === code))[0] ?? 'en';
}

/** The player's settings, and what follows from them together with the browser's. */
export class Preferences {
  readonly #profile: Profile;
  readonly settings: ReadonlySignal<Settings>;
  /** A language named by the address. It outranks the setting without changing it. */
  readonly linkedLanguage = signal(languageIn(location.search));
  readonly language: ReadonlySignal<Language> = computed(() =>
    languageAmong(this.linkedLanguage.value, this.settings.value.language),
  );
  private readonly browserIsStill = mediaMatches('(prefers-reduced-motion: reduce)');
  readonly reducesMotion: ReadonlySignal<boolean> = computed(
    () => this.settings.value.reducedMotion ?? this.browserIsStill.value,
  );

  constructor(profile: Profile) {
    this.#profile = profile;
    this.settings = profile.settings;
  }

  get pace(): Pace {
    const pace = PACES[this.settings.value.speed];
    return this.reducesMotion.value
      ? { ...PACES.fast, water: Math.min(pace.water, 200), flight: 0, roll: 0, run: 0, sweep: 0, countUp: 0 }
      : pace;
  }

  change(changes: Partial<Settings>): void {
    batch(() => {
      this.#profile.changeSettings(changes);
      if (changes.language !== undefined) this.linkedLanguage.value = undefined;
    });
  }
}
