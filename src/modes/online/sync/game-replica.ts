import { signal } from '@preact/signals-core';
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import type { Result } from '../../../engine/result.ts';
import {
  type Broadcast,
  GameUpdate,
  OnlineGameView,
  type Refusal,
  type ShotUpdate,
  viewAfterShot,
} from '../../../protocol/replies.ts';
import type { Reaction } from '../../../protocol/requests.ts';
import { Presence } from './presence.ts';
import type { QueuedRequest } from './queued-request.ts';
import type { ServerConnection } from './server-connection.ts';

export interface SeatKey {
  readonly code: string;
  /** The player's key, or the seat's own secret. */
  readonly secret: string;
}

/** Why the server refuses to show the game to this seat. */
type Blocker = Extract<Refusal['code'], 'unknown-game' | 'wrong-secret' | 'client-too-old'>;
const BLOCKERS: readonly Blocker[] = ['unknown-game', 'wrong-secret', 'client-too-old'];

/**
 * The client's copy of one online game. It converges on the server's state, even if updates are late,
 * repeated or lost.
 */
export class GameReplica {
  /** Always complete, from the first event of the round. */
  readonly view = signal<OnlineGameView | null>(null);
  readonly blocker = signal<Blocker | null>(null);
  readonly presence = new Presence();
  /** When the turn runs out, by `performance.now()`, so that a wrong device clock does not matter. */
  readonly dueAt = signal<number | undefined>(undefined);
  /** The server's clock at its latest reply. */
  readonly serverTime = signal<number | undefined>(undefined);
  /** The server has not answered since this replica was created, or since the connection was lost. */
  isStale = true;
  /** The game is on the player's screen. */
  isHere = false;
  /** Set when the server sends an older version than ours, as after a restored backup. */
  restored: OnlineGameView | undefined;

  /** `stored` is the last stored view, which is shown until the server answers. */
  constructor(
    public key: SeatKey,
    stored: unknown,
    private readonly server: ServerConnection,
  ) {
    this.view.value = v.parse(v.fallback(v.nullable(OnlineGameView), null), stored);
  }

  /** Call when the connection is lost. An outage stops the clock, so the time left is unknown until the next reply. */
  markStale(): void {
    this.isStale = true;
    this.dueAt.value = undefined;
    this.presence.forgetPresence();
  }

  /** Lets the opponent know whether this game is on the player's screen. */
  setHere(isHere: boolean): void {
    if (isHere === this.isHere) return;
    this.isHere = isHere;
    this.server.polls.wake();
    void this.refresh();
  }

  /** The version to name in a sync. 0 asks for the whole game. */
  get knownVersion(): number {
    return this.isStale ? 0 : (this.view.peek()?.version ?? 0);
  }

  /**
   * Takes in a sync's answer: a whole view, `gone` if the game is refused, or nothing if it is unchanged. `before` is
   * the view that we had when the sync was sent.
   */
  receiveSynced(answer: OnlineGameView | 'gone' | undefined, before: OnlineGameView | null): void {
    const isUntouched = this.view.peek() === before;
    this.isStale = false;
    if (answer === 'gone') {
      if (isUntouched) this.blocker.value ??= 'unknown-game';
    } else if (answer) this.update(answer, isUntouched);
  }

  /** Asks for what has changed, or for everything if the replica is stale. Returns whether the server answered. */
  async refresh(): Promise<boolean> {
    const before = this.view.peek();
    const [version, { secret }] = [this.knownVersion || undefined, this.key];
    const reply = await this.server.requestOnce(
      { type: 'watch', ...this.key, isHere: this.isHere, version, isIdle: this.server.polls.isIdle },
      OnlineGameView,
    );
    if (!reply || (!reply.ok && reply.refusal.code === 'too-many')) return false;
    this.isStale = false;
    // If no update arrived meanwhile, a complete reply replaces our view, even if its version is older.
    if (reply.ok) this.update(reply.value, reply.value.from === 0 && this.view.peek() === before);
    // Ignore a refusal if the view or the key has changed meanwhile.
    else if (this.view.peek() === before && this.key.secret === secret)
      this.blocker.value = BLOCKERS.find((code) => code === reply.refusal.code) ?? this.blocker.peek();
    return true;
  }

  /** Sends the request once, with no retry. */
  async send(change: QueuedRequest): Promise<Result<GameUpdate, Refusal> | undefined> {
    const request = change.type === 'act' ? { ...change, isHere: this.isHere } : change;
    const reply = await this.server.requestOnce({ ...request, ...this.key }, GameUpdate);
    if (!reply?.ok) return reply;
    if ('event' in reply.value) await this.addShot(reply.value);
    else this.update(reply.value);
    return reply;
  }

  async nudge(round: number, turn: number): Promise<Result<OnlineGameView, Refusal> | undefined> {
    const reply = await this.server.requestOnce({ type: 'nudge', ...this.key, round, turn }, OnlineGameView);
    if (reply?.ok) this.update(reply.value);
    return reply;
  }

  react(reaction: Reaction): Promise<Result<null, Refusal> | undefined> {
    return this.server.requestOnce({ type: 'react', ...this.key, reaction }, v.null());
  }

  receive(broadcast: Broadcast): void {
    if (broadcast.type === 'change') this.update(broadcast.view);
    else if (broadcast.type === 'shot') void this.addShot(broadcast);
    else if (broadcast.type === 'reaction')
      this.presence.showReaction({ reaction: broadcast.reaction, isOwn: false });
    else if (broadcast.type === 'presence' && this.presence.notePresence(broadcast)) void this.refresh();
  }

  update(incoming: OnlineGameView, isAuthoritative = false): void {
    const ours = this.view.peek();
    if (!ours || isAuthoritative || incoming.version >= ours.version)
      this.dueAt.value =
        incoming.deadline === null ? undefined : performance.now() + incoming.deadline - incoming.now;
    this.serverTime.value = incoming.now;
    this.blocker.value = null;
    if (ours && (isAuthoritative ? isSame(ours, incoming) : incoming.version <= ours.version)) return;
    if (incoming.from === 0) {
      if (ours && incoming.version <= ours.version) this.restored = incoming;
      this.view.value = incoming;
    } else if (ours?.round === incoming.round && incoming.from <= ours.events.length) {
      const events = [...ours.events.slice(0, incoming.from), ...incoming.events];
      this.view.value = { ...incoming, from: 0, events, record: incoming.record ?? ours.record };
    } else {
      void this.refresh();
    }
  }

  private async addShot(shot: ShotUpdate): Promise<void> {
    const ours = this.view.peek();
    if (ours && shot.version <= ours.version) return;
    if (ours?.version === shot.version - 1 && !this.isStale) this.update(viewAfterShot(ours, shot));
    else await this.refresh();
  }
}

function isSame(one: OnlineGameView, other: OnlineGameView): boolean {
  return one.version === other.version && dequal(one.events, other.events);
}
