import { defineWords } from '../../../i18n/language.ts';
import type { Refusal } from '../../../protocol/replies.ts';
import { explainRefusal } from '../../online/words/index.ts';
import en from './en.ts';

export const roomWords = defineWords(en, { es: () => import('./es.ts'), ro: () => import('./ro.ts') });

export function explainRoomRefusal(refusal: Refusal): string {
  const sentences: Partial<Record<Refusal['code'], string>> = roomWords.value.refusals;
  return sentences[refusal.code] ?? explainRefusal(refusal);
}
