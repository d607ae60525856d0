import type { JSX } from 'preact';
import type { GameResult } from '../engine/match/par.ts';
import { words } from '../i18n/words.ts';

export interface StatusText {
  readonly headline: string;
  readonly detail?: string | undefined;
  readonly tone: 'ours' | 'theirs' | 'pending' | 'half' | GameResult;
  /** The detail reports damage to the viewer's own fleet. */
  readonly isAlarming?: boolean;
  /** Screen readers skip this status and read the shot log, so that each shot is announced once. */
  readonly isQuiet?: boolean;
}

export function Status({ headline, detail, tone, isAlarming, isQuiet }: StatusText): JSX.Element {
  return (
    <div
      class={`status is-${tone}`}
      role="status"
      aria-label={words.value.status.label}
      aria-live={isQuiet ? 'off' : 'polite'}
    >
      <strong style={{ '--letters': headline.length }}>{headline}</strong>
      {detail && <span class="visually-hidden">. </span>}
      {detail && <small class={isAlarming ? 'is-alarming' : undefined}>{detail}</small>}
    </div>
  );
}
