import type { ReadonlySignal } from '@preact/signals-core';
import { positionOf } from '../engine/sea/cells.ts';
import type { Hint } from '../play/adviser.ts';
import type { Refusal, RefusalCode, RefusalSentences } from '../play/refusal.ts';
import en, { type Catalogue } from './en/index.ts';
import { language, phrasebook } from './language.ts';

/** The catalogue of the current language. Whatever reads it follows a change of language. */
export const words: ReadonlySignal<Catalogue> = phrasebook(en, {
  es: () => import('./es/index.ts'),
  ro: () => import('./ro/index.ts'),
});

export function formatNumber(value: number): string {
  return value.toLocaleString(language.value);
}

export function formatPercent(share: number): string {
  return share.toLocaleString(language.value, { style: 'percent' });
}

/** A calendar day, given as YYYY-MM-DD. It is the same day in every time zone. */
export function formatDate(date: string, form?: 'with-year'): string {
  const year = form && 'numeric';
  return new Date(date).toLocaleDateString(language.value, {
    timeZone: 'UTC',
    day: 'numeric',
    month: 'short',
    year,
  });
}

export function formatMoment(time: number): string {
  return new Date(time).toLocaleString(language.value, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: 'numeric',
  });
}

export function nameOfCell(size: number, cell: number): string {
  const { row, col } = positionOf(size, cell);
  return `${row} ${col}`;
}

export function judgeAgainstPar(fired: number, par: number): string {
  const { results } = words.value;
  return `${results.verdict(par - fired)} ${results.againstPar(fired, par)}`;
}

export function explainHint(size: number, { cell, chances, reason }: Hint): string {
  const { hint } = words.value;
  return hint.try(nameOfCell(size, cell), hint.reasons[reason], formatPercent(chances[cell] ?? 0));
}

export function explainRefusal<Code extends RefusalCode>(refusal: Refusal<Code>): string {
  const sentences: RefusalSentences = words.value.refusals;
  return sentences[refusal.code](refusal);
}
