import { defineWords } from '../../../i18n/language.ts';
import en from './en.ts';

export const roomMenuWords = defineWords(en, { es: () => import('./es.ts'), ro: () => import('./ro.ts') });
