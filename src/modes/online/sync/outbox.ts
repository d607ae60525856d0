import { computed, type ReadonlySignal } from '@preact/signals-core';
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { isAttack } from '../../../engine/board/attacks.ts';
import type { OnlineGameView, Refusal } from '../../../protocol/replies.ts';
import type { StoredSeats } from '../../../storage/games/stored-seats.ts';
import type { GameReplica } from './game-replica.ts';
import { QueuedRequest } from './queued-request.ts';

const readable = (stored: readonly unknown[] = []): QueuedRequest[] =>
  stored.filter((request): request is QueuedRequest => v.is(QueuedRequest, request));

/** Whether a view shows that a request has had its effect, or can no longer have any. */
function isSettled(request: QueuedRequest, { round, events, calledOffBy }: OnlineGameView): boolean {
  if (round > request.round || calledOffBy) return true;
  if (request.type !== 'act' || round < request.round) return false;
  const { action, turn } = request;
  if (action.type === 'place') return events.some((event) => event.type === 'place' && event.isViewers);
  if (!isAttack(action.type)) return events.at(-1)?.outcome !== undefined;
  // Another device with the same seat may have used that turn for a different shot.
  const made = events.filter((event) => isAttack(event.type))[turn];
  if (!made?.isViewers || made.type !== action.type) return false;
  return action.type === 'fire'
    ? action.cells.every((cell) => made.answers.some((answer) => answer.cell === cell))
    : dequal(made.weapon, action);
}

/**
 * A seat's requests that the server has not answered yet. They are stored with the seat, so they survive a
 * reload and any tab may send them. The server counts each request once.
 */
export class Outbox {
  /** Oldest first. */
  readonly waiting: ReadonlySignal<readonly QueuedRequest[]> = computed(() => {
    const view = this.replica.view.value;
    return this.stored.value.filter((request) => !view || !isSettled(request, view));
  });
  private readonly stored: ReadonlySignal<readonly QueuedRequest[]> = computed(() =>
    readable(this.seats.find(this.replica.key.code)?.waiting),
  );
  readonly isEmpty: ReadonlySignal<boolean> = computed(() => this.stored.value.length === 0);
  private isSending = false;

  constructor(
    private readonly replica: GameReplica,
    private readonly seats: StoredSeats,
    private readonly onRefused: (request: QueuedRequest, refusal: Refusal) => void,
  ) {}

  add(request: QueuedRequest): void {
    // A request to ask for, withdraw or decline a rematch replaces any earlier one of those.
    const isReplaced = (other: QueuedRequest): boolean =>
      dequal(other, request) || (request.type !== 'act' && other.type !== 'act');
    this.change((waiting) => [...waiting.filter((other) => !isReplaced(other)), request]);
    void this.send();
  }

  /** Sends the waiting requests in order, until the server fails to answer. */
  async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    try {
      for (;;) {
        const [first] = this.stored.peek();
        if (!first || !(await this.deliver(first))) return;
        this.change((waiting) => waiting.filter((other) => !dequal(other, first)));
      }
    } finally {
      this.isSending = false;
    }
  }

  /** Returns whether the request can be removed from the outbox. */
  private async deliver(request: QueuedRequest): Promise<boolean> {
    const isOpen = (): boolean => this.waiting.peek().some((other) => dequal(other, request));
    if (!isOpen()) return true;
    const reply = await this.replica.send(request);
    if (!reply || reply.ok) return reply !== undefined;
    // A request that was sent twice is refused too. Only a fresh view shows whether the refusal is real.
    if (reply.refusal.code === 'too-many' || !(await this.replica.refresh())) return false;
    if (isOpen()) this.onRefused(request, reply.refusal);
    return true;
  }

  private change(change: (waiting: readonly QueuedRequest[]) => QueuedRequest[]): void {
    this.seats.change(this.replica.key.code, (stored) => ({
      ...stored,
      waiting: change(readable(stored.waiting)),
    }));
  }
}
