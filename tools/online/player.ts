import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { io, type ManagerOptions, type Socket, type SocketOptions } from 'socket.io-client';
import * as v from 'valibot';
import type { Action } from '../../src/engine/match/match.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { expectOk, type Result, required } from '../../src/engine/result.ts';
import type { Rules } from '../../src/engine/sea/rules.ts';
import { Announcement, Invitation, OnlineGameView, type Refusal } from '../../src/protocol/replies.ts';
import { PROTOCOL_VERSION, SOCKET_PATH } from '../../src/protocol/requests.ts';

export type Reply = Result<OnlineGameView, Refusal>;
/** Without the seat's code and secret, and not always well-formed. */
type Request = { readonly type: string } & Record<string, unknown>;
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

/** As long as the page waits before it takes a connection for dead. */
const TIMEOUT_MS = 5000;

const REPLIES: Readonly<Record<string, v.GenericSchema>> = { look: Invitation, react: v.null() };

/** A seat on a real socket, for tests and the benchmark. It throws on any message that the page could not read. */
export class Player {
  readonly socket: Socket;
  secret = randomBytes(16).toString('hex');
  code = '';
  /** The latest that it was told, which may hold only the last events. */
  private latest: OnlineGameView | undefined;

  constructor(address: string, options?: Options) {
    this.socket = connect(address, options);
    this.socket.on('announcement', (data: unknown) => {
      const news = v.parse(Announcement, data);
      if (news.type === 'change') this.take(news.view);
    });
  }

  get view(): OnlineGameView {
    return required(this.latest, 'view');
  }

  get turn(): number {
    return Math.max(0, this.view.from + this.view.events.length - 2);
  }

  /** Sends a request from this seat. Gives nothing if there is no answer in time. */
  async askOnce(request: Request): Promise<Reply | undefined> {
    const { socket } = this;
    const { id } = socket;
    const reply: Reply | undefined = await socket
      .timeout(TIMEOUT_MS)
      .emitWithAck('request', { code: this.code, secret: this.secret, ...request })
      .catch(() => undefined);
    if (!reply && socket.active && socket.id === id) socket.disconnect().connect();
    if (!reply?.ok) return reply;
    v.parse(REPLIES[request.type] ?? OnlineGameView, reply.value);
    if (reply.value?.events) this.take(reply.value);
    return reply;
  }

  /** Sends it again and again, until the server has ruled on it. */
  async ask(request: Request): Promise<Reply> {
    while (this.socket.active) {
      const reply = await this.askOnce(request);
      if (reply && (reply.ok || reply.refusal.code !== 'not-stored')) return reply;
      await delay(50);
    }
    throw new Error('The socket was closed');
  }

  async invite(rules: Rules = PRESETS.mini, isTimed = false, name = 'Host'): Promise<void> {
    this.latest = undefined;
    this.code = expectOk(await this.ask({ type: 'invite', name, rules, isTimed })).code;
    await this.watch();
  }

  async join(code: string, name = 'Guest'): Promise<void> {
    [this.latest, this.code] = [undefined, code];
    expectOk(await this.ask({ type: 'join', name }));
    await this.watch();
  }

  /** Gives the whole view, unless the server has nothing newer than `version`. */
  async watch(version?: number): Promise<OnlineGameView> {
    return expectOk(await this.ask({ type: 'watch', isHere: true, version }));
  }

  act(action: Action, turn = this.turn): Promise<Reply> {
    return this.ask({ type: 'act', round: this.view.round, turn, action });
  }

  private take(view: OnlineGameView): void {
    if (view.code === this.code && view.version >= (this.latest?.version ?? 0)) this.latest = view;
  }
}
