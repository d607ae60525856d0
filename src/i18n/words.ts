import type { ReadonlySignal } from '@preact/signals-core';
import en, { type Catalogue } from './en/index.ts';
import { defineWords } from './language.ts';

/** The words of the current language. Components that read this signal update when the language changes. */
export const words: ReadonlySignal<Catalogue> = defineWords(en, {
  es: () => import('./es/index.ts'),
  ro: () => import('./ro/index.ts'),
});
