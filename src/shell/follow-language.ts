import type { ReadonlySignal } from '@preact/signals-core';
import { type Language, language, setLanguage } from '../i18n/language.ts';
import type { Outages } from '../platform/outages.ts';
import { delay } from '../platform/timer.ts';

/** After this long the game starts in English, and changes language when the words arrive. */
const MAX_WAIT_MS = 4000;

/** Keeps the language in step with `wanted`. Resolves when the first screen can stop waiting for its words. */
export function followLanguage(wanted: ReadonlySignal<Language>, outages: Outages): Promise<void> {
  language.subscribe((code) => {
    document.documentElement.lang = code;
  });
  return new Promise((resolve) => {
    void delay(MAX_WAIT_MS).then(resolve);
    wanted.subscribe((code) => {
      void setLanguage(code)
        .then(
          () => outages.clear('language'),
          (cause: unknown) => outages.report('language', cause),
        )
        .then(resolve);
    });
  });
}
