import { signal } from '@preact/signals-core';
import type { Catalogue } from '../i18n/en.ts';

export interface Notice {
  readonly text: string;
  readonly isGoodNews: boolean;
}

/** Asked before anything is thrown away. Closing it changes nothing. */
export interface Question {
  readonly name: 'question';
  readonly about: keyof Catalogue['questions'];
  readonly detail?: string;
  readonly onYes: () => void;
  readonly onNo?: () => void;
}

export interface Shared {
  readonly name: 'share';
  readonly text: string;
  readonly isCopied: boolean;
  readonly isLocal: boolean;
}

export type OpenDialog =
  | Question
  | Shared
  | { readonly name: 'commands' | 'how-to-play' | 'settings' | 'friends' | 'records' | 'rules' | 'level' };

/** What the game is telling or asking the player just now. */
export class Messages {
  readonly notice = signal<Notice | null>(null);
  readonly dialog = signal<OpenDialog | null>(null);

  warn(text: string): void {
    this.notice.value = { text, isGoodNews: false };
  }

  tell(text: string): void {
    this.notice.value = { text, isGoodNews: true };
  }

  ask(question: Omit<Question, 'name'>): void {
    this.show({ name: 'question', ...question });
  }

  show(dialog: OpenDialog | null): void {
    // A warning about storage may come just before a question, and is still worth reading there.
    if (this.notice.value?.isGoodNews || !dialog) this.notice.value = null;
    this.dialog.value = dialog;
  }

  clear(): void {
    this.notice.value = null;
    this.dialog.value = null;
  }
}
