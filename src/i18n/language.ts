import { computed, type ReadonlySignal, signal } from '@preact/signals-core';

export const LANGUAGE_NAMES = { en: 'English', es: 'Español', ro: 'Română' } as const;
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];
type Foreign = Exclude<Language, 'en'>;

const spoken = signal<Language>('en');
/** The language on show. It changes only once its words have arrived. */
export const language: ReadonlySignal<Language> = spoken;

const loaders: ((wanted: Foreign) => Promise<void>)[] = [];
let latestWish: Language = 'en';

/** Words that follow the language. English comes with the game, and each other language when it is first spoken. */
export function defineWords<Words>(
  english: Words,
  translations: Record<Foreign, () => Promise<{ default: NoInfer<Words> }>>,
): ReadonlySignal<Words> {
  const loaded: Partial<Record<Language, Words>> = {};
  loaders.push(async (wanted) => {
    loaded[wanted] = (await translations[wanted]()).default;
  });
  return computed(() => loaded[spoken.value] ?? english);
}

/** Rejects if the words cannot be fetched, and then the language stays as it was. */
export async function setLanguage(wanted: Language): Promise<void> {
  latestWish = wanted;
  if (wanted !== 'en') await Promise.all(loaders.map((load) => load(wanted)));
  if (latestWish === wanted) spoken.value = wanted;
}

/** For code that has loaded late, before its phrasebook is read. If its words cannot be fetched, English stands in. */
export async function loadAddedWords(): Promise<void> {
  const wanted = [spoken.peek(), latestWish].filter((each) => each !== 'en');
  await Promise.allSettled(wanted.flatMap((each) => loaders.map((load) => load(each))));
}
