import { type Result, refuse } from '../src/engine/result.ts';
import type { Broadcast, Refusal } from '../src/protocol/replies.ts';
import type { RoomUpdate } from '../src/protocol/room-replies.ts';

export type Reply<Value = unknown> = Result<Value, Refusal>;

export const refusal = (code: Refusal['code']): Reply<never> => refuse({ code });

export interface Announcer {
  /** Sends to every other connection that listens to one of the channels, in any process. */
  announce(channels: readonly string[], announcement: Broadcast): void;
}

/** The connection that a request came on. */
export interface Client extends Announcer {
  readonly id: string;
  readonly isConnected: boolean;
  readonly address: string;
  /** The origin of its page, as the browser reports it. */
  readonly origin: string | undefined;
  /** Subscribes this connection to a channel's announcements. */
  listen(channel: string): void;
  /** Tells the opponent's channels whether a game is on this connection's screen. */
  setPresence(code: string, channels: readonly string[], isHere: boolean): void;
  /** Tells every process whether a player is looking at this connection's page. */
  setVisible(playerId: string, isVisible: boolean): void;
  sendRoomUpdate(update: RoomUpdate): void;
  onClose(listener: () => void): void;
}
