import { signal } from '@preact/signals-core';
import type { VNode } from 'preact';
import type { ButtonSpec } from './controls/button.tsx';

export interface NoticeSpec {
  readonly text: string;
  /** A `lasting` notice is about storage. It stays for its reading time, whatever the player does meanwhile. */
  readonly tone: 'warning' | 'lasting' | 'good';
  /** A button that fixes or follows up what the notice reports. */
  readonly button?: ButtonSpec | undefined;
}

/** Asked before anything is thrown away. Closing its dialog changes nothing. */
export interface Question {
  /** A function, so that an open question follows a change of language. */
  readonly text: () => Readonly<Record<'title' | 'body' | 'yes' | 'no', string>>;
  readonly detail?: string;
  /** Makes No the main button, for a question that players often reach by mistake. */
  readonly prefersNo?: boolean;
  readonly onYes: () => void;
  readonly onNo?: () => void;
}

/** The notice and the dialog on screen. There is at most one of each. */
export class Messages {
  readonly notice = signal<NoticeSpec | null>(null);
  readonly dialog = signal<VNode | Question | null>(null);

  get question(): Question | undefined {
    const dialog = this.dialog.value;
    return dialog && 'onYes' in dialog ? dialog : undefined;
  }

  warn(text: string, tone: NoticeSpec['tone'] = 'warning', button?: ButtonSpec): void {
    this.notice.value = { text, tone, button };
  }

  inform(text: string, button?: ButtonSpec): void {
    this.notice.value = { text, tone: 'good', button };
  }

  /** Opens a dialog in place of the current one, or with null closes it. */
  show(dialog: VNode | Question | null): void {
    this.dismissNotice();
    this.dialog.value = dialog;
  }

  dismissNotice(): void {
    if (this.notice.peek()?.tone !== 'lasting') this.notice.value = null;
  }
}
