import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Refusal, RefusalCode, RefusalSentences } from '../play/refusal.ts';
import { type Catalogue, en } from './en.ts';
import { es } from './es.ts';
import { ro } from './ro.ts';

const CATALOGUES = { en, es, ro } satisfies Record<string, Catalogue>;

export type Language = keyof typeof CATALOGUES;
export const LANGUAGES = Object.keys(CATALOGUES) as Language[];

export const language = signal<Language>('en');

/** The catalogue of the current language. Whatever reads it follows a change of language. */
export const words: ReadonlySignal<Catalogue> = computed(() => CATALOGUES[language.value]);

export function explain<Code extends RefusalCode>(refusal: Refusal<Code>): string {
  const sentences: RefusalSentences = words.value.refusals;
  return sentences[refusal.code](refusal);
}

export function formatNumber(value: number): string {
  return value.toLocaleString(language.value);
}

export function formatPercent(share: number): string {
  return share.toLocaleString(language.value, { style: 'percent' });
}

export function nameOfLanguage(code: Language): string {
  return CATALOGUES[code].language;
}
