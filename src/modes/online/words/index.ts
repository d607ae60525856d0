import { defineWords } from '../../../i18n/language.ts';
import type { OnlineGameView, Refusal } from '../../../protocol/replies.ts';
import { onlineMenuWords } from '../menu-words/index.ts';
import en from './en.ts';

export const onlineWords = defineWords(en, { es: () => import('./es.ts'), ro: () => import('./ro.ts') });

export function nameOfRival(view: OnlineGameView | null): string {
  return view?.rival || view?.rivalPlayer?.name || onlineMenuWords.value.friend;
}

/** A code with no sentence of its own is one that a correct client never receives. */
export function explainRefusal({ code, field }: Refusal): string {
  const { refusals, refused } = onlineWords.value;
  const sentences: Partial<Record<Refusal['code'], string>> = refusals;
  return sentences[code] ?? refused([code, field].filter(Boolean).join(': '));
}
