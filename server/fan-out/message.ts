import type { Broadcast } from '../../src/protocol/replies.ts';
import type { Shot } from '../games/shots.ts';

/** Part of every channel's name in PostgreSQL and Redis. Raise it when a process of the last release could misread a message. */
export const MESSAGE_VERSION = 5;

/** A game has changed. `from` is the number of events that its round had before. */
export interface ChangeMessage {
  readonly type: 'change';
  readonly code: string;
  readonly round: number;
  readonly from: number;
  readonly shot: Shot | undefined;
}

export interface VisibilityReport {
  readonly playerId: string;
  readonly tab: string;
  readonly isVisible: boolean;
}

/** What one process tells others. */
export type Message =
  | ChangeMessage
  | { readonly type: 'announcement'; readonly announcement: Broadcast }
  | { readonly type: 'visibility'; readonly report: VisibilityReport }
  /** The listeners' key has stopped working. */
  | { readonly type: 'resync' }
  /** The sender cannot hear Redis. */
  | { readonly type: 'no-redis' };

export type MessageListener = (channels: readonly string[], message: Message) => void;
