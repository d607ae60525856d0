import { defineWords } from '../../../i18n/language.ts';
import en from './en.ts';

/** The few words that are needed before online play has loaded, or where it cannot load. */
export const onlineMenuWords = defineWords(en, { es: () => import('./es.ts'), ro: () => import('./ro.ts') });
