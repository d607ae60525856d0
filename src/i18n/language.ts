import { computed, type ReadonlySignal, signal } from '@preact/signals-core';

export const LANGUAGE_NAMES = { en: 'English', es: 'Español', ro: 'Română' } as const;
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];
type Translated = Exclude<Language, 'en'>;

const current = signal<Language>('en');
/** The language on screen. It changes only after its words have loaded. */
export const language: ReadonlySignal<Language> = current;

const loaders: ((wanted: Translated) => Promise<void>)[] = [];
let requested: Language = 'en';
/** How many of the loaders existed when the language was last set. */
let loadersCovered = 0;

/** Returns a signal of the words in the current language. A translation is fetched when it is first needed. */
export function defineWords<Words>(
  english: Words,
  translations: Record<Translated, () => Promise<{ default: NoInfer<Words> }>>,
): ReadonlySignal<Words> {
  const loaded: Partial<Record<Language, Words>> = {};
  loaders.push(async (wanted) => {
    loaded[wanted] = (await translations[wanted]()).default;
  });
  return computed(() => loaded[current.value] ?? english);
}

/** Rejects if the words cannot be fetched, and then the language stays as it was. */
export async function setLanguage(wanted: Language): Promise<void> {
  requested = wanted;
  loadersCovered = loaders.length;
  if (wanted !== 'en') await Promise.all(loaders.map((load) => load(wanted)));
  if (requested === wanted) current.value = wanted;
}

/** Fetches the translations of words that lazily loaded code has just defined. If that fails, they stay English. */
export async function loadAddedWords(): Promise<void> {
  const wanted = [current.peek(), requested].filter((each) => each !== 'en');
  await Promise.allSettled(wanted.flatMap((each) => loaders.slice(loadersCovered).map((load) => load(each))));
}
