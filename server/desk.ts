import { otherSide, type Side } from '../src/engine/match/match.ts';
import { accept, type Result, refuse } from '../src/engine/result.ts';
import type { Announcement, Invitation, OnlineGameView, Refusal } from '../src/protocol/replies.ts';
import type { Request, RequestOf } from '../src/protocol/requests.ts';
import { checkRules } from './invitation-rules.ts';
import { Limits } from './limits.ts';
import type { Log } from './log.ts';
import { codeFor, hashOf, toss } from './secrets.ts';
import { RECENT_MS, type StoreConnection } from './store/connection.ts';
import {
  acted,
  calledOff,
  joined,
  newTable,
  type Ruling,
  rematched,
  seen,
  sideOf,
  type Table,
  withdrawn,
  withFreeSeat,
} from './table.ts';
import type { Tables } from './tables.ts';
import { invitationTo, viewFor } from './views.ts';

export type Reply = Result<OnlineGameView | Invitation | null, Refusal>;

/** The connection that a request came on. */
export interface Caller {
  readonly address: string;
  /** From now on it hears what this seat is told. */
  follow(code: string, side: Side, isHere: boolean): void;
  /** Reaches every other connection that follows a seat, in any process. */
  announce(side: Side, announcement: Announcement): void;
}

interface Seated {
  readonly code: string;
  readonly secret: string;
}

const refusal = (code: Refusal['code']): Result<never, Refusal> => refuse({ code });

/** Answers well-formed requests. A change is stored first, and only then announced and acknowledged. */
export class Desk {
  private readonly limits = new Limits();

  constructor(
    private readonly tables: Tables,
    private readonly connection: StoreConnection,
    private readonly log: Log,
  ) {}

  async answer(request: Request, caller: Caller): Promise<Reply> {
    // A claim must be judged on all the downtime so far, including what another process has only just recorded.
    const isClaim = request.type === 'act' && request.action.type === 'claim';
    if (!(await this.connection.isWritable(isClaim ? RECENT_MS : undefined))) return refusal('not-stored');
    const mayKnock = (): Promise<boolean> => this.limits.allows('knock', caller.address);
    if (request.type === 'look' || request.type === 'join')
      return (await mayKnock()) ? this.carryOut(request, caller) : refusal('too-many');
    // Whoever holds a seat plays on, however many wrong guesses come from the same address.
    const reply = await this.carryOut(request, caller);
    const isMiss = !reply.ok && ['unknown-game', 'wrong-secret'].includes(reply.refusal.code);
    return isMiss && !(await mayKnock()) ? refusal('too-many') : reply;
  }

  private carryOut(request: Request, caller: Caller): Promise<Reply> {
    switch (request.type) {
      case 'invite':
        return this.invite(request, caller);
      case 'look':
        return this.look(request.code);
      case 'join': {
        const guest = { hash: hashOf(request.secret), name: request.name };
        return this.change(request, caller, (table) => joined(table, guest));
      }
      case 'watch':
        return this.watch(request, caller);
      case 'act':
        return this.changeFromSeat(request, caller, (table, side) =>
          acted(table, side, request, this.connection.clock),
        );
      case 'rematch':
        return this.changeFromSeat(request, caller, (table, side) =>
          rematched(table, side, request.round, toss()),
        );
      case 'withdraw-rematch':
        return this.changeFromSeat(request, caller, (table, side) => withdrawn(table, side, request.round));
      case 'call-off':
        return this.changeFromSeat(request, caller, (table, side) => calledOff(table, side, request.round));
      case 'react':
        return this.react(request, caller);
    }
  }

  private async invite(
    { secret, name, rules, isTimed }: RequestOf<'invite'>,
    { address }: Caller,
  ): Promise<Reply> {
    if (!(await this.limits.allows('invite', address))) return refusal('too-many');
    const valid = await checkRules(rules, address);
    if (!valid.ok) return valid;
    const host = { hash: hashOf(secret), name };
    for (let attempt = 0; ; attempt++) {
      const table = await this.tables.add(
        newTable(codeFor(secret, attempt), host, valid.value, isTimed, toss()),
      );
      if (table && sideOf(table, host.hash) === 0) {
        this.log.info({ size: valid.value.size, isTimed }, 'invited');
        return accept(viewFor(table, 0, 0, this.connection.clock));
      }
    }
  }

  private async look(code: string): Promise<Reply> {
    const table = await this.tables.find(code);
    if (!table) return refusal('unknown-game');
    const free = withFreeSeat(table);
    return free.ok ? accept(invitationTo(table)) : refusal(free.refusal);
  }

  private async seatOf({ code, secret }: Seated): Promise<Result<{ table: Table; side: Side }, Refusal>> {
    const table = await this.tables.find(code);
    if (!table) return refusal('unknown-game');
    const side = sideOf(table, hashOf(secret));
    return side === undefined ? refusal('wrong-secret') : accept({ table, side });
  }

  private async watch(request: RequestOf<'watch'>, caller: Caller): Promise<Reply> {
    const seat = await this.seatOf(request);
    if (!seat.ok) return seat;
    const { table, side } = seat.value;
    caller.follow(table.code, side, request.isHere);
    const { clock } = this.connection;
    if (request.isHere && seen(table, side, clock) !== table) {
      const reply = await this.change(request, caller, (latest) => accept(seen(latest, side, clock)));
      // Once more, for the events that the reply to a change leaves out.
      return reply.ok ? this.watch(request, caller) : reply;
    }
    const from = request.version === table.version ? table.match.events.length : 0;
    return accept(viewFor(table, side, from, clock));
  }

  private async react(request: RequestOf<'react'>, caller: Caller): Promise<Reply> {
    const { code, reaction } = request;
    const seat = await this.seatOf(request);
    if (!seat.ok) return seat;
    if (!(await this.limits.allows('react', `${code} ${seat.value.side}`))) return refusal('too-many');
    caller.announce(otherSide(seat.value.side), { type: 'reaction', code, reaction });
    return accept(null);
  }

  private changeFromSeat(
    request: Seated,
    caller: Caller,
    rule: (table: Table, side: Side) => Ruling,
  ): Promise<Reply> {
    const hash = hashOf(request.secret);
    return this.change(request, caller, (table) => {
      const side = sideOf(table, hash);
      return side === undefined ? refuse('wrong-secret') : rule(table, side);
    });
  }

  private async change(
    { code, secret }: Seated,
    caller: Caller,
    rule: (table: Table) => Ruling,
  ): Promise<Reply> {
    const change = await this.tables.change(code, rule);
    if (!change.ok) return refusal(change.refusal);
    const { before, after } = change.value;
    const side = sideOf(after, hashOf(secret)) ?? 0;
    const isStep = after !== before && after.round === before.round;
    const [from, clock] = [isStep ? before.match.events.length : 0, this.connection.clock];
    const view = viewFor(after, side, from, clock);
    if (after !== before) {
      const rival = otherSide(side);
      caller.announce(rival, { type: 'change', code, view: viewFor(after, rival, from, clock) });
      caller.announce(side, { type: 'change', code, view });
    }
    if (view.events.at(-1)?.outcome && after !== before)
      this.log.info({ turns: after.match.turn }, 'finished');
    return accept(view);
  }
}
