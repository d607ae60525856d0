import { type Result, refuse } from '../src/engine/result.ts';
import type { Broadcast, Refusal } from '../src/protocol/replies.ts';
import type { RoomUpdate } from '../src/protocol/room-replies.ts';

export type Reply<Value = unknown> = Result<Value, Refusal>;

export const refusal = (code: Refusal['code']): Reply<never> => refuse({ code });

/** The connection that a request came on. */
export interface Client {
  readonly id: string;
  readonly isConnected: boolean;
  /** What its requests are counted under: an IPv4 address, or an IPv6 network. */
  readonly address: string;
  /** The origin of its page, as the browser reports it. */
  readonly origin: string | undefined;
  /** It has asked for a `ShotUpdate` in place of a view, where one will do. */
  readonly wantsShots: boolean;
  /** Resolves once this connection receives a channel's announcements, with whether that is new. */
  listen(channel: string): Promise<boolean>;
  /** Tells the opponent's channels whether a game is on this connection's screen. */
  setPresence(code: string, channels: readonly string[], isHere: boolean, isIdle?: boolean): void;
  /** Records whether a player is looking at this connection's page. */
  setVisible(playerId: string, isVisible: boolean): void;
  send(announcement: Broadcast): void;
  /** For when it may have missed something, and may be idle. */
  askToPoll(): void;
  sendRoomUpdate(update: RoomUpdate): void;
  onClose(listener: () => void): void;
}
