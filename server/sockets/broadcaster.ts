import type { Server } from 'socket.io';
import type { Broadcast } from '../../src/protocol/replies.ts';
import type { VisiblePlayers } from '../push/visible-players.ts';
import type { PostgresPubSub } from './postgres-pubsub.ts';

/** `tab` is the socket that caused the message. */
type Envelope =
  | { readonly tab: string; readonly channels: readonly string[]; readonly announcement: Broadcast }
  | { readonly tab: string; readonly playerId: string; readonly isVisible: boolean };

/** NOTIFY locks the whole database, so messages for other processes are collected for this long first. */
const BATCH_MS = 5;

/** Delivers announcements and reports of visibility in this process at once, and to other processes in batches. */
export class Broadcaster {
  /** Set only on PostgreSQL, where there can be other processes. */
  pubSub: PostgresPubSub | undefined;
  private readonly waiting: Envelope[] = [];

  constructor(
    private readonly io: Server,
    private readonly visiblePlayers: VisiblePlayers,
  ) {}

  send(envelope: Envelope): void {
    this.deliver(envelope);
    if (this.pubSub && this.waiting.push(envelope) === 1) setTimeout(() => this.flush(), BATCH_MS);
  }

  flush(): void {
    if (this.waiting.length > 0) this.pubSub?.publish(JSON.stringify(this.waiting.splice(0)));
  }

  /** Delivers a batch that came from another process. */
  receive(text: string): void {
    for (const envelope of JSON.parse(text) as Envelope[]) this.deliver(envelope);
  }

  private deliver(envelope: Envelope): void {
    const { io } = this;
    if ('playerId' in envelope) {
      this.visiblePlayers.report(envelope.playerId, envelope.tab, envelope.isVisible);
      return;
    }
    // The sender is usually alone in its own channel, and Socket.IO would encode the message for nobody.
    const rooms = envelope.channels.filter((channel) => {
      const tabs = io.sockets.adapter.rooms.get(channel);
      return tabs && (tabs.size > 1 || !tabs.has(envelope.tab));
    });
    // With an empty list of rooms, Socket.IO would send to every socket.
    if (rooms.length > 0) io.to(rooms).except(envelope.tab).emit('announcement', envelope.announcement);
  }
}
