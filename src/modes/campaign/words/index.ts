import { defineWords } from '../../../i18n/language.ts';
import en from './en.ts';

/** The few words that are needed before the campaign has loaded. */
export const campaignWords = defineWords(en, { es: () => import('./es.ts'), ro: () => import('./ro.ts') });
