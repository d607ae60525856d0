import { signal } from '@preact/signals-core';
import type { Rules } from '../engine/sea/rules.ts';
import type { Catalogue } from '../i18n/en/index.ts';
import type { ButtonSpec } from '../shell/mode.ts';
import type { ContentsSummary } from '../storage/backup/contents.ts';
import type { RestoreMode } from '../storage/profile.ts';

export interface Notice {
  readonly text: string;
  /** A `lasting` one is about storage: it stays for its reading time whatever the player does meanwhile. */
  readonly tone: 'warning' | 'lasting' | 'good';
  /** A way to put right, or follow up, what it reports. */
  readonly remedy?: ButtonSpec;
}

/** Asked before anything is thrown away. Closing it changes nothing. */
export interface Question {
  readonly name: 'question';
  readonly about: keyof Catalogue['questions'];
  readonly detail?: string;
  readonly onYes: () => void;
  readonly onNo?: () => void;
}

export interface SharedText {
  readonly name: 'share';
  readonly text: string;
  readonly isCopied: boolean;
  readonly isLocal: boolean;
}

export interface RestoreChoice {
  readonly name: 'restore';
  readonly device: ContentsSummary;
  readonly backup: ContentsSummary;
  /** How many of the backup's entries cannot be read. */
  readonly damaged: number;
  readonly onChoose: (how: RestoreMode) => void;
}

export interface HouseRulesEditor {
  readonly name: 'house';
  /** What it opens on. */
  readonly rules: Rules;
  readonly onUse: (rules: Rules) => void;
}

export type OpenDialog =
  | Question
  | SharedText
  | RestoreChoice
  | { readonly name: 'briefing'; readonly mission: number }
  | HouseRulesEditor
  | {
      readonly name:
        | 'commands'
        | 'how-to-play'
        | 'settings'
        | 'friends'
        | 'records'
        | 'unfinished'
        | 'calendar'
        | 'score'
        | 'names'
        | 'rules'
        | 'level'
        | 'invitation'
        | 'reactions'
        | 'device'
        | 'paints';
    };

/** What the game is telling or asking the player just now. */
export class Messages {
  readonly notice = signal<Notice | null>(null);
  readonly dialog = signal<OpenDialog | null>(null);

  warn(text: string, tone: Notice['tone'] = 'warning'): void {
    this.notice.value = { text, tone };
  }

  suggest(text: string, remedy: ButtonSpec): void {
    this.notice.value = { text, tone: 'warning', remedy };
  }

  tell(text: string, remedy?: ButtonSpec): void {
    this.notice.value = { text, tone: 'good', ...(remedy && { remedy }) };
  }

  ask(question: Omit<Question, 'name'>): void {
    this.show({ name: 'question', ...question });
  }

  show(dialog: OpenDialog | null): void {
    this.dismissNotice();
    this.dialog.value = dialog;
  }

  dismissNotice(): void {
    if (this.notice.peek()?.tone !== 'lasting') this.notice.value = null;
  }
}
