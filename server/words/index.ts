// The words that the server sends: notifications, and the previews of invitations.
import en from './en.ts';
import es from './es.ts';
import ro from './ro.ts';

const WORDS = { en, es, ro };
type Language = keyof typeof WORDS;

/** A newer page may name a language that this server lacks. */
export function languageOf(code: string | null): Language {
  return code && Object.hasOwn(WORDS, code) ? (code as Language) : 'en';
}

export function wordsIn(code: string | null): typeof en {
  return WORDS[languageOf(code)];
}
