import { EventEmitter, once } from 'node:events';
import * as v from 'valibot';
import { type Attack, shellsFor } from '../../src/engine/board/attacks.ts';
import { withFullFirstSalvo } from '../../src/engine/board/rules.ts';
import { chooseAttack } from '../../src/engine/bots/choose-attack.ts';
import type { Level } from '../../src/engine/bots/levels.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { blankView, type MatchView, viewAfter } from '../../src/engine/match/view.ts';
import { expectOk, type Result, required } from '../../src/engine/result.ts';
import type { Refusal } from '../../src/protocol/replies.ts';
import { POLL_MS } from '../../src/protocol/requests.ts';
import { HuntEvents, ROOM_EVENT, RoomUpdate, type RoomView } from '../../src/protocol/room-replies.ts';
import { freshSecret, type Options, Player, type Request } from './player.ts';

/** A scripted member of a room, or with no key its big screen. Like the page, it watches again with each poll. */
export class Member extends Player {
  roomCode = '';
  /** All the parts that have been received. */
  room = {} as RoomView;
  /** Every update, as it came. */
  readonly updates: RoomUpdate[] = [];
  isGone = false;
  /** The member's own hunt in the current round. */
  hunt: MatchView | undefined;
  private terms: object | undefined;
  private clockOffset = 0;
  private readonly events = new EventEmitter().setMaxListeners(0);

  constructor(address: string, options?: Options) {
    super(address, options);
    this.socket.on(ROOM_EVENT, (data: unknown) => {
      const update = v.parse(RoomUpdate, data);
      this.updates.push(update);
      this.isGone = 'isGone' in update;
      if ('parts' in update) {
        this.room = { ...this.room, ...update.parts };
        this.clockOffset = update.now - Date.now();
      }
      this.events.emit('update');
    });
    const renew = (): unknown =>
      this.terms && this.socket.connected && this.sendOnce(this.watchRequest(false));
    this.socket.on('connect', renew);
    const polling = setInterval(
      () => (this.socket.active ? renew() : clearInterval(polling)),
      POLL_MS,
    ).unref();
  }

  get id(): number {
    return required(this.room.you, 'member').id;
  }

  get msToStart(): number {
    return required(this.room.race, 'race').startsAt - Date.now() - this.clockOffset;
  }

  /** Sends a request to the room, until it is answered. */
  ask(request: Request): Promise<Result<unknown, Refusal>> {
    return this.send({ code: this.roomCode, ...request });
  }

  async createRoom(name = 'Family'): Promise<string> {
    this.roomCode = String(expectOk(await this.send({ type: 'create-room', secret: freshSecret(), name })));
    await this.watchRoom();
    return this.roomCode;
  }

  async joinRoom(code: string): Promise<void> {
    this.roomCode = code;
    expectOk(await this.ask({ type: 'join-room' }));
    await this.watchRoom();
  }

  /** Resolves once the whole view has come. */
  async watchRoom(terms: object = {}, code = this.roomCode): Promise<void> {
    [this.terms, this.roomCode] = [terms, code];
    const known = this.updates.length;
    expectOk(await this.send(this.watchRequest(true)));
    await this.until(() =>
      this.updates.slice(known).some((update) => 'parts' in update && update.parts.room),
    );
  }

  async unwatchRoom(): Promise<void> {
    this.terms = undefined;
    expectOk(await this.send({ type: 'unwatch-room' }));
  }

  /** Resolves with the first view for which `matches` holds. */
  async until(matches: (view: RoomView) => unknown): Promise<RoomView> {
    while (!(this.room.room && matches(this.room))) await once(this.events, 'update');
    return this.room;
  }

  /** Fetches the member's hunt in the current round. */
  async openHunt(): Promise<MatchView> {
    const { number, round, rules } = required(this.room.race, 'race');
    const { events } = v.parse(
      HuntEvents,
      expectOk(await this.ask({ type: 'race-hunt', race: number, round })),
    );
    const terms = { rules: withFullFirstSalvo(PRESETS[rules]), isHunt: true, viewerStarts: true };
    this.hunt = events.reduce(viewAfter, blankView(terms));
    return this.hunt;
  }

  /** What a computer of this level would do next in the member's hunt. */
  nextAttack(level: Level = 'captain'): Attack {
    const { chart } = required(this.hunt, 'hunt').opponent;
    return chooseAttack({ kind: 'computer', level, seed: this.secret }, chart, shellsFor(chart));
  }

  async attack(action: Attack): Promise<Result<unknown, Refusal>> {
    const [{ number, round }, hunt] = [required(this.room.race, 'race'), required(this.hunt, 'hunt')];
    const reply = await this.ask({ type: 'race-act', race: number, round, turn: hunt.turn, action });
    if (reply.ok) this.hunt = v.parse(HuntEvents, reply.value).events.reduce(viewAfter, hunt);
    return reply;
  }

  private watchRequest(isFresh: boolean): Request {
    const usual = { code: this.roomCode, isScreen: !this.isRegistered, isHere: true, details: [] };
    return { type: 'watch-room', ...usual, ...this.terms, isFresh };
  }
}
