import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { io, type ManagerOptions, type Socket, type SocketOptions } from 'socket.io-client';
import * as v from 'valibot';
import type { Rules } from '../../src/engine/board/rules.ts';
import type { Action } from '../../src/engine/match/match.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { expectOk, type Result, required } from '../../src/engine/result.ts';
import {
  Broadcast,
  FinishedRound,
  GameUpdate,
  Invitation,
  OnlineGameView,
  PlayerState,
  PublicPlayer,
  type Refusal,
  Rival,
  type ShotUpdate,
  viewAfterShot,
} from '../../src/protocol/replies.ts';
import { AnyAction, Code, PROTOCOL_VERSION, SOCKET_PATH } from '../../src/protocol/requests.ts';
import { DailyTable, HuntEvents, RoomInvitation, SpectatedGame } from '../../src/protocol/room-replies.ts';
import { RoomRequest } from '../../src/protocol/room-requests.ts';

export type Reply = Result<OnlineGameView, Refusal>;
/** A request without the seat's code and secret. Tests may make it malformed on purpose. */
export type Request = { readonly type: string } & Record<string, unknown>;
export type Options = Partial<ManagerOptions & SocketOptions>;

export function connect(address: string, options: Options = {}): Socket {
  const { origin, pathname } = new URL(address);
  return io(origin, {
    path: pathname + SOCKET_PATH,
    transports: ['websocket'],
    auth: { protocol: PROTOCOL_VERSION },
    forceNew: true,
    reconnectionDelay: 50,
    reconnectionDelayMax: 200,
    ...options,
  });
}

/** The same time that the page waits before it treats a connection as dead. */
const TIMEOUT_MS = 5000;

/** Any other request is answered with a view. */
const REPLIES: Readonly<Record<string, v.GenericSchema>> = {
  ...Object.fromEntries(RoomRequest.options.map(({ entries }) => [entries.type.literal, v.null()])),
  act: GameUpdate,
  look: Invitation,
  sync: PlayerState,
  rivals: v.array(Rival),
  history: v.array(FinishedRound),
  'push-key': v.string(),
  'create-room': Code,
  'look-room': RoomInvitation,
  'race-hunt': HuntEvents,
  'race-act': HuntEvents,
  'daily-table': DailyTable,
  'daily-hunt': v.array(AnyAction),
  spectate: SpectatedGame,
  ...Object.fromEntries(['register', 'profile', 'replace-key', 'merge'].map((type) => [type, PublicPlayer])),
  ...Object.fromEntries(
    ['react', 'decline', 'block', 'forget', 'subscribe', 'unsubscribe'].map((type) => [type, v.null()]),
  ),
};

export const freshSecret = (): string => randomBytes(16).toString('hex');

/**
 * A scripted player on a real socket, for tests and the benchmark. It throws on any message that the page
 * could not parse.
 */
export class Player {
  readonly socket: Socket;
  /** A seat's secret, or after `register` the player's key. */
  secret = freshSecret();
  isRegistered = false;
  code = '';
  /** The newest view received. It may hold only the last few events. */
  private latest: OnlineGameView | undefined;

  constructor(address: string, options?: Options) {
    this.socket = connect(address, options);
    this.socket.on('announcement', (data: unknown) => {
      const announcement = v.parse(Broadcast, data);
      if (announcement.type === 'change') this.receive(announcement.view);
      else if (announcement.type === 'shot') this.addShot(announcement);
    });
  }

  get view(): OnlineGameView {
    return required(this.latest, 'view');
  }

  get turn(): number {
    return Math.max(0, this.view.from + this.view.events.length - 2);
  }

  /** Sends a request from this seat. Returns undefined if no reply comes in time. */
  async sendOnce(request: Request): Promise<Reply | undefined> {
    const { socket } = this;
    const { id } = socket;
    const reply: Reply | undefined = await socket
      .timeout(TIMEOUT_MS)
      .emitWithAck('request', {
        code: this.code,
        secret: this.secret,
        ...(this.isRegistered && { key: this.secret }),
        ...request,
      })
      .catch(() => undefined);
    if (!reply && socket.active && socket.id === id) socket.disconnect().connect();
    if (!reply?.ok) return reply;
    const value = v.parse(REPLIES[request.type] ?? OnlineGameView, reply.value);
    if (Object(value).type === 'shot') this.addShot(value as ShotUpdate);
    else if (reply.value?.version) this.receive(reply.value);
    return reply;
  }

  /** Resends the request until the server accepts it or refuses it for good. */
  async send(request: Request): Promise<Reply> {
    while (this.socket.active) {
      const reply = await this.sendOnce(request);
      if (reply && (reply.ok || reply.refusal.code !== 'not-stored')) return reply;
      await delay(50);
    }
    throw new Error('The socket was closed');
  }

  /** Makes this a player with a key, as a page is, and listens to the announcements of all their games. */
  async register(name: string, avatar = 'cook'): Promise<PublicPlayer> {
    this.isRegistered = true;
    expectOk(await this.send({ type: 'register', name, avatar }));
    return (await this.sync()).player;
  }

  async sync(fields: object = {}): Promise<PlayerState> {
    const request = { type: 'sync', versions: {}, seats: [], isVisible: false, ...fields };
    return v.parse(PlayerState, expectOk(await this.send(request)));
  }

  async invite(
    rules: Rules = PRESETS.mini,
    isTimed = false,
    name = 'Host',
    fields: object = {},
  ): Promise<void> {
    const secret = this.isRegistered ? freshSecret() : this.secret;
    this.latest = undefined;
    this.code = expectOk(await this.send({ type: 'invite', secret, name, rules, isTimed, ...fields })).code;
    await this.watch();
  }

  async join(code: string, name = 'Guest'): Promise<void> {
    [this.latest, this.code] = [undefined, code];
    expectOk(await this.send({ type: 'join', name }));
    await this.watch();
  }

  /** Returns the view with all its events, or with none if `version` is current. */
  async watch(version?: number): Promise<OnlineGameView> {
    return expectOk(await this.send({ type: 'watch', isHere: true, version }));
  }

  act(action: Action, turn = this.turn): Promise<Reply> {
    return this.send({ type: 'act', round: this.view.round, turn, action });
  }

  private addShot(shot: ShotUpdate): void {
    if (shot.code === this.code && this.latest?.version === shot.version - 1)
      this.latest = viewAfterShot(this.latest, shot);
  }

  private receive(view: OnlineGameView): void {
    const known = this.latest?.code === view.code ? this.latest.version : 0;
    if (view.code === this.code && view.version >= known) this.latest = view;
  }
}
