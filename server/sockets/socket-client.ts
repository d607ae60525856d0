import type { Socket } from 'socket.io';
import { type Broadcast, RESYNC_EVENT } from '../../src/protocol/replies.ts';
import { MAX_WATCHED_GAMES } from '../../src/protocol/requests.ts';
import { ROOM_EVENT, type RoomUpdate } from '../../src/protocol/room-replies.ts';
import type { Client } from '../client.ts';
import type { Broadcaster } from '../fan-out/broadcaster.ts';
import type { VisiblePlayers } from '../push/visible-players.ts';

export interface ClientPorts {
  readonly broadcaster: Broadcaster;
  readonly visiblePlayers: VisiblePlayers;
}

/** Adds an entry as the newest. If that makes too many, removes the oldest and returns its key. */
function addNewest<Value>(map: Map<string, Value>, key: string, value: Value): string | undefined {
  map.delete(key);
  map.set(key, value);
  const [oldest] = map.keys();
  return oldest !== undefined && map.size > MAX_WATCHED_GAMES && map.delete(oldest) ? oldest : undefined;
}

/** A socket, with what it listens to and what it shows. Presence is passed on, and is never stored. */
export class SocketClient implements Client {
  private readonly channels = new Map<string, true>();
  /** For each game on this socket's screen, the opponent's channels. */
  private readonly presentIn = new Map<string, readonly string[]>();
  private visiblePlayerId: string | undefined;

  constructor(
    private readonly socket: Socket,
    readonly address: string,
    private readonly ports: ClientPorts,
  ) {
    socket.on('disconnect', () => {
      for (const channel of this.channels.keys()) ports.broadcaster.removeListener(channel, this);
      for (const [code, channels] of this.presentIn) this.setPresence(code, channels, false);
      if (this.visiblePlayerId) this.setVisible(this.visiblePlayerId, false);
    });
  }

  get id(): string {
    return this.socket.id;
  }

  get isConnected(): boolean {
    return this.socket.connected;
  }

  get origin(): string | undefined {
    return this.socket.handshake.headers.origin;
  }

  get wantsShots(): boolean {
    return this.socket.handshake.auth.wantsShots === true;
  }

  async listen(channel: string): Promise<boolean> {
    if (!this.socket.connected) return false;
    const { broadcaster } = this.ports;
    const isNew = !this.channels.has(channel);
    const dropped = addNewest(this.channels, channel, true);
    if (dropped) broadcaster.removeListener(dropped, this);
    await broadcaster.addListener(channel, this);
    return isNew;
  }

  setPresence(code: string, channels: readonly string[], isHere: boolean, isIdle?: boolean): void {
    if (isHere ? !this.socket.connected : !this.presentIn.delete(code)) return;
    if (isHere) addNewest(this.presentIn, code, channels);
    this.ports.broadcaster.announce(
      channels,
      { type: 'presence', code, tab: this.socket.id, isHere, isIdle },
      this,
    );
  }

  send(announcement: Broadcast): void {
    this.socket.emit('announcement', announcement);
  }

  askToPoll(): void {
    this.socket.emit(RESYNC_EVENT);
  }

  sendRoomUpdate(update: RoomUpdate): void {
    this.socket.emit(ROOM_EVENT, update);
  }

  onClose(listener: () => void): void {
    this.socket.once('disconnect', listener);
  }

  setVisible(playerId: string, isVisible: boolean): void {
    if (isVisible ? !this.socket.connected : this.visiblePlayerId !== playerId) return;
    this.visiblePlayerId = isVisible ? playerId : undefined;
    this.ports.visiblePlayers.report({ playerId, tab: this.socket.id, isVisible });
  }
}
