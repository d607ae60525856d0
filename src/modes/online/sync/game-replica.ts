import { signal } from '@preact/signals-core';
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import type { Result } from '../../../engine/result.ts';
import { type Broadcast, OnlineGameView, type Refusal } from '../../../protocol/replies.ts';
import type { Reaction } from '../../../protocol/requests.ts';
import { Presence } from './presence.ts';
import type { QueuedRequest } from './queued-request.ts';
import type { ServerConnection } from './server-connection.ts';

export interface SeatKey {
  readonly code: string;
  readonly secret: string;
}

/** Why the server will not show this seat its table. */
export type Blocker = Extract<Refusal['code'], 'unknown-game' | 'wrong-secret' | 'client-too-old'>;
const BLOCKERS: readonly Blocker[] = ['unknown-game', 'wrong-secret', 'client-too-old'];

/** One seat's copy of a table. News may come late, twice or never, and it still ends up as the server has it. */
export class GameReplica {
  /** Always whole, from the first event of the round. */
  readonly view = signal<OnlineGameView | null>(null);
  readonly blocker = signal<Blocker | null>(null);
  readonly presence = new Presence();
  /** When the turn runs out, by `performance.now()`, so that the device's own clock plays no part. */
  readonly dueAt = signal<number | undefined>(undefined);
  /** The server has not answered since this copy was made, or since a gap in the connection. */
  isStale = true;
  private isHere = false;
  /** The view with which the server last went back on what it had said, as after restoring a backup. */
  restored: OnlineGameView | undefined;

  /** `stored` is the view that was last kept, to show until the server answers. */
  constructor(
    readonly key: SeatKey,
    stored: unknown,
    private readonly server: ServerConnection,
  ) {
    this.view.value = v.parse(v.fallback(v.nullable(OnlineGameView), null), stored);
  }

  /** The connection is lost. An outage stops the clock, so the time left is unknown until the server says. */
  markStale(): void {
    this.isStale = true;
    this.dueAt.value = undefined;
    this.presence.forgetPresence();
  }

  /** Tells the rival whether this game is in front of the player. */
  setHere(isHere: boolean): void {
    if (isHere === this.isHere) return;
    this.isHere = isHere;
    void this.refresh();
  }

  /** Asks for news, or for everything if this copy is stale. Tells whether there was an answer. */
  async refresh(): Promise<boolean> {
    const before = this.view.peek();
    const version = this.isStale ? undefined : before?.version;
    const reply = await this.server.requestOnce(
      { type: 'watch', ...this.key, isHere: this.isHere, version },
      OnlineGameView,
    );
    if (!reply || (!reply.ok && reply.refusal.code === 'too-many')) return false;
    this.isStale = false;
    // If nothing came meanwhile, a whole answer stands even if it is older.
    if (reply.ok) this.update(reply.value, reply.value.from === 0 && this.view.peek() === before);
    // A refusal from before a Join was answered says nothing any more.
    else if (this.view.peek() === before)
      this.blocker.value = BLOCKERS.find((code) => code === reply.refusal.code) ?? this.blocker.peek();
    return true;
  }

  /** Keeps trying for as long as the player waits for it. */
  async join(name: string, isWanted: () => boolean): Promise<Result<OnlineGameView, Refusal> | undefined> {
    const reply = await this.server.request({ type: 'join', name, ...this.key }, OnlineGameView, isWanted);
    if (reply?.ok) this.update(reply.value);
    await this.refresh();
    return reply;
  }

  /** One try. */
  async send(change: QueuedRequest): Promise<Result<OnlineGameView, Refusal> | undefined> {
    const request = change.type === 'act' ? { ...change, isHere: this.isHere } : change;
    const reply = await this.server.requestOnce({ ...request, ...this.key }, OnlineGameView);
    if (reply?.ok) this.update(reply.value);
    return reply;
  }

  react(reaction: Reaction): Promise<Result<null, Refusal> | undefined> {
    return this.server.requestOnce({ type: 'react', ...this.key, reaction }, v.null());
  }

  receive(announcement: Broadcast): void {
    if (announcement.type === 'change') this.update(announcement.view);
    else if (announcement.type === 'reaction')
      this.presence.showReaction({ reaction: announcement.reaction, isOwn: false });
    else if (this.presence.notePresence(announcement.tab, announcement.isHere)) void this.refresh();
  }

  update(news: OnlineGameView, isFinalWord = false): void {
    const ours = this.view.peek();
    if (!ours || isFinalWord || news.version >= ours.version)
      this.dueAt.value = news.deadline === null ? undefined : performance.now() + news.deadline - news.now;
    this.blocker.value = null;
    if (ours && (isFinalWord ? isSame(ours, news) : news.version <= ours.version)) return;
    if (news.from === 0) {
      if (ours && news.version <= ours.version) this.restored = news;
      this.view.value = news;
    } else if (ours?.round === news.round && news.from <= ours.events.length) {
      const events = [...ours.events.slice(0, news.from), ...news.events];
      this.view.value = { ...news, from: 0, events, record: news.record ?? ours.record };
    } else {
      void this.refresh();
    }
  }
}

function isSame(one: OnlineGameView, other: OnlineGameView): boolean {
  return one.version === other.version && dequal(one.events, other.events);
}
