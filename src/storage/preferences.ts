import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { LANGUAGES, type Language } from '../i18n/language.ts';
import { mediaMatches } from '../platform/device-features.ts';
import type { Settings } from './formats/settings-format.ts';
import type { Profile } from './profile.ts';

/** The first supported language among these choices, and then among the browser's languages. */
export function pickLanguage(...choices: (string | null | undefined)[]): Language {
  const wanted = [...choices, ...navigator.languages.map((tag) => tag.toLowerCase().split('-')[0])];
  return wanted.flatMap((code) => LANGUAGES.filter((each) => each === code))[0] ?? 'en';
}

/** The player's settings, combined with the browser's language and motion preference. */
export class Preferences {
  readonly #profile: Profile;
  readonly settings: ReadonlySignal<Settings>;
  /** A language named by the address. It overrides the setting without changing it. */
  readonly linkedLanguage = signal<Language | undefined>(undefined);
  readonly language: ReadonlySignal<Language> = computed(() =>
    pickLanguage(this.linkedLanguage.value, this.settings.value.language),
  );
  private readonly browserReducesMotion = mediaMatches('(prefers-reduced-motion: reduce)');
  readonly reducesMotion: ReadonlySignal<boolean> = computed(
    () => this.settings.value.reducedMotion ?? this.browserReducesMotion.value,
  );

  constructor(profile: Profile) {
    this.#profile = profile;
    this.settings = profile.settings;
  }

  change(changes: Partial<Settings>): void {
    batch(() => {
      this.#profile.changeSettings(changes);
      if (changes.language !== undefined) this.linkedLanguage.value = undefined;
    });
  }
}
