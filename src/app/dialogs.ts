import type { Catalogue } from '../i18n/words.ts';

/** Asked before anything is thrown away. Closing it changes nothing. */
export interface Question {
  readonly name: 'question';
  readonly about: keyof Catalogue['questions'];
  readonly detail?: string;
  readonly onYes: () => void;
  readonly onNo?: () => void;
}

export type OpenDialog = Question | { readonly name: 'commands' };
