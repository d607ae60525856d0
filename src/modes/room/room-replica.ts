import { batch, effect, signal, untracked } from '@preact/signals-core';
import * as v from 'valibot';
import { type Result, required } from '../../engine/result.ts';
import type { Refusal } from '../../protocol/replies.ts';
import { POLL_MS } from '../../protocol/requests.ts';
import { ROOM_EVENT, RoomUpdate, RoomView } from '../../protocol/room-replies.ts';
import type { Detail, RoomRequest } from '../../protocol/room-requests.ts';
import type { OnlineContext } from '../online/client-interface.ts';
import { explainRoomRefusal } from './lazy-words/index.ts';

/** A request to this room, without the room's code and the player's key. */
export type MemberRequest<Request = RoomRequest> = Request extends { code: string; key: string }
  ? Omit<Request, 'code' | 'key'>
  : never;

export interface RoomProps {
  readonly replica: RoomReplica;
}

/** A larger step back than this is a change of the server's clock, and not a slow message. */
const MAX_DELAY_MS = 2000;

/** The client's copy of one room, for as long as its screen is open. The server sends the parts that change. */
export class RoomReplica {
  readonly latest = signal<RoomView | null>(null);
  /** Why the server does not show the room. */
  readonly refusal = signal<Refusal | null>(null);
  /** The details that components are showing. One may be listed several times. */
  readonly details = signal<readonly Detail[]>([]);
  /** The tournament match that the player is watching. */
  readonly match = signal<number | undefined>(undefined);
  isClosed = false;
  private parts: Partial<RoomView> = {};
  /** The server's clock minus `performance.now()`, so that a wrong device clock does not matter. */
  private clockOffset = Number.NEGATIVE_INFINITY;
  private readonly stops: (() => void)[];

  constructor(
    readonly context: OnlineContext,
    readonly code: string,
    readonly isScreen: boolean,
  ) {
    const { server, player, isVisible } = context;
    const polling = setInterval(() => void this.watch(), POLL_MS);
    let asked: string | undefined;
    this.stops = [
      () => clearInterval(polling),
      server.listen(ROOM_EVENT, (data) => this.receive(data)),
      effect(() => {
        const terms = [server.state.value, player.key, isVisible.value, this.details.value, this.match.value];
        if (JSON.stringify(terms) !== asked) untracked(() => void this.watch());
        asked = JSON.stringify(terms);
      }),
    ];
  }

  /** Read this only once there is a view. */
  get view(): RoomView {
    return required(this.latest.value, 'view of the room');
  }

  get isHost(): boolean {
    const { you, room } = this.view;
    return you !== null && you.id === room.host?.id;
  }

  get link(): string {
    return `${this.context.site}?room=${this.code}`;
  }

  /** It lags by a message's delay, so a round never starts here before it does on the server. */
  get serverTime(): number {
    return performance.now() + this.clockOffset;
  }

  async watch(): Promise<void> {
    const { server, player, isVisible } = this.context;
    const { code, isScreen } = this;
    const [details, match] = [[...new Set(this.details.peek())], this.match.peek()];
    const isFresh = this.latest.peek() === null;
    const { key } = player;
    if (this.isClosed) return;
    const reply = await server.requestOnce(
      { type: 'watch-room', code, key, isScreen, isHere: isVisible.peek(), details, match, isFresh },
      v.null(),
    );
    // A limit that is hit while the room is on screen passes by itself.
    const isPassing = reply?.ok === false && reply.refusal.code === 'too-many' && !isFresh;
    if (reply?.ok === false && !isPassing && key === player.key) this.refuse(reply.refusal);
  }

  /** Sends a request until it is answered, or no longer wanted. */
  request<Value>(
    request: MemberRequest,
    schema: v.GenericSchema<unknown, Value>,
    isWanted = (): boolean => true,
  ): Promise<Result<Value, Refusal> | undefined> {
    const { server, player } = this.context;
    return server.request(
      { ...request, code: this.code, key: player.key ?? '' },
      schema,
      () => !this.isClosed && isWanted(),
    );
  }

  /** For what a button does. It is sent once, and a refusal is shown. */
  async ask<Value>(
    request: MemberRequest,
    schema: v.GenericSchema<unknown, Value>,
  ): Promise<Value | undefined> {
    const { server, player, app } = this.context;
    const reply = await server.requestOnce({ ...request, code: this.code, key: player.key ?? '' }, schema);
    if (!reply?.ok) app.messages.warn(explainRoomRefusal(reply?.refusal ?? { code: 'not-stored' }));
    return reply?.ok ? reply.value : undefined;
  }

  /** Returns whether the change was made. */
  async change(request: MemberRequest): Promise<boolean> {
    return (await this.ask(request, v.null())) === null;
  }

  close(): void {
    this.isClosed = true;
    for (const stop of this.stops) stop();
    void this.context.server.requestOnce({ type: 'unwatch-room' }, v.null());
    // The menu lists the room by what a sync says.
    void this.context.games.poll();
  }

  private refuse(refusal: Refusal): void {
    this.parts = {};
    batch(() => {
      this.latest.value = null;
      if (this.refusal.peek()?.code !== refusal.code) this.refusal.value = refusal;
    });
  }

  private receive(data: unknown): void {
    const { success, output: update } = v.safeParse(RoomUpdate, data);
    if (!success) this.refuse({ code: 'client-too-old' });
    else if (update.code !== this.code) return;
    // Asking again gives the cause.
    else if ('isGone' in update) void this.watch();
    else {
      const offset = update.now - performance.now();
      if (offset > this.clockOffset || offset < this.clockOffset - MAX_DELAY_MS) this.clockOffset = offset;
      this.parts = { ...this.parts, ...update.parts };
      if (!Object.keys(RoomView.entries).every((name) => name in this.parts)) return;
      batch(() => {
        this.refusal.value = null;
        this.latest.value = this.parts as RoomView;
      });
    }
  }
}
