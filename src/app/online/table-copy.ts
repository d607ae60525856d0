import { signal } from '@preact/signals-core';
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import type { Result } from '../../engine/result.ts';
import { type Announcement, type Refusal, TableView } from '../../protocol/replies.ts';
import type { Reaction, RequestOf } from '../../protocol/requests.ts';
import { Company } from './company.ts';
import type { Link } from './link.ts';

export interface SeatKey {
  readonly code: string;
  readonly secret: string;
}

type WithoutSeat<Request> = Request extends unknown ? Omit<Request, keyof SeatKey> : never;
export type Change = WithoutSeat<RequestOf<'join' | 'act' | 'rematch' | 'call-off'>>;

/** Why the server will not show this seat its table. */
export type Barrier = Extract<Refusal['code'], 'unknown-game' | 'wrong-secret' | 'client-too-old'>;
const BARRIERS: readonly Barrier[] = ['unknown-game', 'wrong-secret', 'client-too-old'];

/** One seat's copy of a table. News may come late, twice or never, and it still ends up as the server has it. */
export class TableCopy {
  /** Always whole, from the first event of the round. */
  readonly view = signal<TableView | null>(null);
  readonly barrier = signal<Barrier | null>(null);
  readonly company = new Company();
  /** The server's time less `performance.now()`, so that the device's own clock plays no part. */
  private clockLead: number | undefined;
  private isHere = false;
  /** The view with which the server last went back on what it had said, as after restoring a backup. */
  restored: TableView | undefined;

  /** `stored` is the view that was last kept, to show until the server answers. */
  constructor(
    readonly key: SeatKey,
    stored: unknown,
    private readonly link: Link,
  ) {
    this.view.value = v.parse(v.fallback(v.nullable(TableView), null), stored);
  }

  get msLeft(): number | undefined {
    const deadline = this.view.peek()?.deadline;
    if (!deadline || this.clockLead === undefined) return undefined;
    return Math.max(0, deadline - this.clockLead - performance.now());
  }

  /** Tells the rival whether this game is in front of the player. */
  setHere(isHere: boolean): void {
    if (isHere === this.isHere) return;
    this.isHere = isHere;
    void this.watch();
  }

  /** Asks for news, or with `isWhole` for everything. Tells whether there was an answer. */
  async watch(isWhole = false): Promise<boolean> {
    const before = this.view.peek();
    const version = isWhole ? undefined : before?.version;
    const reply = await this.link.tryOnce(
      { type: 'watch', ...this.key, isHere: this.isHere, version },
      TableView,
    );
    if (!reply) return false;
    // If nothing came meanwhile, a whole answer stands even if it is older.
    if (reply.ok) this.take(reply.value, reply.value.from === 0 && this.view.peek() === before);
    // A refusal from before a Join was answered says nothing any more.
    else if (this.view.peek() === before)
      this.barrier.value = BARRIERS.find((code) => code === reply.refusal.code) ?? this.barrier.peek();
    return true;
  }

  async change(change: Change, isWanted?: () => boolean): Promise<Result<TableView, Refusal> | undefined> {
    const reply = await this.link.ask({ ...change, ...this.key }, TableView, isWanted);
    if (reply?.ok) this.take(reply.value);
    // A refusal mostly means that this copy is behind.
    if (!reply?.ok || change.type === 'join') await this.watch();
    return reply;
  }

  react(reaction: Reaction): Promise<Result<null, Refusal> | undefined> {
    return this.link.tryOnce({ type: 'react', ...this.key, reaction }, v.null());
  }

  hear(announcement: Announcement): void {
    if (announcement.type === 'change') this.take(announcement.view);
    else if (announcement.type === 'reaction')
      this.company.say({ reaction: announcement.reaction, isOwn: false });
    else if (this.company.notePresence(announcement.tab, announcement.isHere)) void this.watch();
  }

  take(news: TableView, isFinalWord = false): void {
    const ours = this.view.peek();
    this.clockLead = news.now - performance.now();
    this.barrier.value = null;
    if (ours && (isFinalWord ? isSame(ours, news) : news.version <= ours.version)) return;
    if (news.from === 0) {
      if (ours && news.version <= ours.version) this.restored = news;
      this.view.value = news;
    } else if (ours?.round === news.round && news.from <= ours.events.length) {
      const events = [...ours.events.slice(0, news.from), ...news.events];
      this.view.value = { ...news, from: 0, events, record: news.record ?? ours.record };
    } else {
      void this.watch();
    }
  }
}

function isSame(one: TableView, other: TableView): boolean {
  return one.version === other.version && dequal(one.events, other.events);
}
