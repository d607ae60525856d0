import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { LANGUAGES, type Language, language } from '../i18n/words.ts';
import { PACES, type Pace } from '../play/pace.ts';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, type Settings } from '../storage/settings-format.ts';
import type { Shelf } from '../storage/shelf.ts';
import { mediaMatches } from './platform.ts';

function browserLanguage(): Language | undefined {
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split('-')[0]);
  return wanted.flatMap((code) => LANGUAGES.filter((each) => each === code))[0];
}

/** The player's settings, and what follows from them together with the browser's. */
export class Preferences {
  readonly settings = signal(DEFAULT_SETTINGS);
  /** A language named by the address. It outranks the setting without changing it. */
  readonly linkedLanguage = signal<Language | undefined>(undefined);
  private readonly browserIsStill = mediaMatches('(prefers-reduced-motion: reduce)');
  readonly isStill: ReadonlySignal<boolean> = computed(
    () => this.settings.value.reducedMotion ?? this.browserIsStill.value,
  );

  constructor(private readonly shelf: Shelf) {
    this.reload();
    effect(() => {
      language.value = this.linkedLanguage.value ?? this.settings.value.language ?? browserLanguage() ?? 'en';
      document.documentElement.lang = language.peek();
    });
  }

  get pace(): Pace {
    const pace = PACES[this.settings.value.speed];
    return this.isStill.value
      ? { ...PACES.fast, water: Math.min(pace.water, 200), flight: 0, countUp: 0 }
      : pace;
  }

  reload(): void {
    this.settings.value = this.shelf.read('settings', SETTINGS_FORMAT) ?? DEFAULT_SETTINGS;
  }

  change(changes: Partial<Settings>): void {
    this.reload();
    this.shelf.write('settings', SETTINGS_FORMAT, { ...this.settings.value, ...changes });
    this.reload();
    if (changes.language !== undefined) this.linkedLanguage.value = undefined;
  }
}
