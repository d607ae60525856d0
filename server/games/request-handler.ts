import { otherSide, type Side } from '../../src/engine/match/match.ts';
import { accept, type Result, refuse } from '../../src/engine/result.ts';
import type { Broadcast, Invitation, OnlineGameView, Refusal } from '../../src/protocol/replies.ts';
import type { Request, RequestOf } from '../../src/protocol/requests.ts';
import type { Log } from '../log.ts';
import { FRESH_HEARTBEAT_MS, type StoreConnection } from '../store/connection.ts';
import type { GameRepository } from './cached-repository.ts';
import { checkRules } from './invitation-rules.ts';
import {
  applyAction,
  callOff,
  joinGame,
  markSeen,
  newOnlineGame,
  type OnlineGame,
  requestRematch,
  requireFreeSeat,
  sideOf,
  type Transition,
  withdrawRematch,
} from './online-game.ts';
import { RateLimiter } from './rate-limits.ts';
import { codeFor, hashOf, randomSide } from './secrets.ts';
import { invitationTo, viewFor } from './views.ts';

export type Reply = Result<OnlineGameView | Invitation | null, Refusal>;

/** The connection that a request came on. */
export interface Client {
  readonly address: string;
  /** Subscribes this connection to a seat's announcements. */
  watchSeat(code: string, side: Side, isHere: boolean): void;
  /** Sends to every other connection that watches the seat, in any process. */
  announce(side: Side, announcement: Broadcast): void;
}

interface SeatCredentials {
  readonly code: string;
  readonly secret: string;
}

const refusal = (code: Refusal['code']): Result<never, Refusal> => refuse({ code });

/** Answers well-formed requests. A change is stored first, and only then announced and acknowledged. */
export class RequestHandler {
  private readonly limits = new RateLimiter();

  constructor(
    private readonly games: GameRepository,
    private readonly connection: StoreConnection,
    private readonly log: Log,
  ) {}

  async handle(request: Request, client: Client): Promise<Reply> {
    // A claim needs a fresh heartbeat, to count downtime that another process has only just recorded.
    const isClaim = request.type === 'act' && request.action.type === 'claim';
    if (!(await this.connection.isWritable(isClaim ? FRESH_HEARTBEAT_MS : undefined)))
      return refusal('not-stored');
    const mayGuess = (): Promise<boolean> => this.limits.allows('guess', client.address);
    if (request.type === 'look' || request.type === 'join')
      return (await mayGuess()) ? this.dispatch(request, client) : refusal('too-many');
    // The guess limit is checked only after a request fails. So a player with a valid secret can always play,
    // however many wrong guesses come from the same address.
    const reply = await this.dispatch(request, client);
    const isWrongGuess = !reply.ok && ['unknown-game', 'wrong-secret'].includes(reply.refusal.code);
    return isWrongGuess && !(await mayGuess()) ? refusal('too-many') : reply;
  }

  private dispatch(request: Request, client: Client): Promise<Reply> {
    switch (request.type) {
      case 'invite':
        return this.invite(request, client);
      case 'look':
        return this.look(request.code);
      case 'join': {
        const guest = { hash: hashOf(request.secret), name: request.name };
        return this.change(request, client, (game) => joinGame(game, guest));
      }
      case 'watch':
        return this.watch(request, client);
      case 'act':
        return this.changeFromSeat(request, client, (game, side) =>
          applyAction(game, side, request, this.connection.clock),
        );
      case 'rematch':
        return this.changeFromSeat(request, client, (game, side) =>
          requestRematch(game, side, request.round, randomSide()),
        );
      case 'withdraw-rematch':
        return this.changeFromSeat(request, client, (game, side) =>
          withdrawRematch(game, side, request.round),
        );
      case 'call-off':
        return this.changeFromSeat(request, client, (game, side) => callOff(game, side, request.round));
      case 'react':
        return this.react(request, client);
    }
  }

  private async invite(
    { secret, name, rules, isTimed }: RequestOf<'invite'>,
    { address }: Client,
  ): Promise<Reply> {
    if (!(await this.limits.allows('invite', address))) return refusal('too-many');
    const valid = await checkRules(rules, address);
    if (!valid.ok) return valid;
    const host = { hash: hashOf(secret), name };
    for (let attempt = 0; ; attempt++) {
      const game = await this.games.add(
        newOnlineGame(codeFor(secret, attempt), host, valid.value, isTimed, randomSide()),
      );
      if (game && sideOf(game, host.hash) === 0) {
        this.log.info({ size: valid.value.size, isTimed }, 'invited');
        return accept(viewFor(game, 0, 0, this.connection.clock));
      }
    }
  }

  private async look(code: string): Promise<Reply> {
    const game = await this.games.find(code);
    if (!game) return refusal('unknown-game');
    const free = requireFreeSeat(game);
    return free.ok ? accept(invitationTo(game)) : refusal(free.refusal);
  }

  private async findSeat({
    code,
    secret,
  }: SeatCredentials): Promise<Result<{ game: OnlineGame; side: Side }, Refusal>> {
    const game = await this.games.find(code);
    if (!game) return refusal('unknown-game');
    const side = sideOf(game, hashOf(secret));
    return side === undefined ? refusal('wrong-secret') : accept({ game, side });
  }

  private async watch(request: RequestOf<'watch'>, client: Client): Promise<Reply> {
    const seat = await this.findSeat(request);
    if (!seat.ok) return seat;
    const { game, side } = seat.value;
    client.watchSeat(game.code, side, request.isHere);
    const { clock } = this.connection;
    if (request.isHere && markSeen(game, side, clock) !== game) {
      const reply = await this.change(request, client, (latest) => accept(markSeen(latest, side, clock)));
      // Watch again, because the reply to a change leaves out the earlier events.
      return reply.ok ? this.watch(request, client) : reply;
    }
    const from = request.version === game.version ? game.match.events.length : 0;
    return accept(viewFor(game, side, from, clock));
  }

  private async react(request: RequestOf<'react'>, client: Client): Promise<Reply> {
    const { code, reaction } = request;
    const seat = await this.findSeat(request);
    if (!seat.ok) return seat;
    if (!(await this.limits.allows('react', `${code} ${seat.value.side}`))) return refusal('too-many');
    client.announce(otherSide(seat.value.side), { type: 'reaction', code, reaction });
    return accept(null);
  }

  private changeFromSeat(
    request: SeatCredentials,
    client: Client,
    update: (game: OnlineGame, side: Side) => Transition,
  ): Promise<Reply> {
    const hash = hashOf(request.secret);
    return this.change(request, client, (game) => {
      const side = sideOf(game, hash);
      return side === undefined ? refuse('wrong-secret') : update(game, side);
    });
  }

  private async change(
    { code, secret }: SeatCredentials,
    client: Client,
    update: (game: OnlineGame) => Transition,
  ): Promise<Reply> {
    const change = await this.games.change(code, update);
    if (!change.ok) return refusal(change.refusal);
    const { before, after } = change.value;
    const side = sideOf(after, hashOf(secret)) ?? 0;
    const isSameRoundChange = after !== before && after.round === before.round;
    const [from, clock] = [isSameRoundChange ? before.match.events.length : 0, this.connection.clock];
    const view = viewFor(after, side, from, clock);
    if (after !== before) {
      const opponent = otherSide(side);
      client.announce(opponent, { type: 'change', code, view: viewFor(after, opponent, from, clock) });
      client.announce(side, { type: 'change', code, view });
    }
    if (view.events.at(-1)?.outcome && after !== before)
      this.log.info({ turns: after.match.turn }, 'finished');
    return accept(view);
  }
}
