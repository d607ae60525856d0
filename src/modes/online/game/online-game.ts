import { type Signal, signal } from '@preact/signals-core';
import { describeTable } from '../../../app/online/describe-table.ts';
import type { OpenGame } from '../../../app/open-game.ts';
import type { Action } from '../../../engine/match/match.ts';
import { randomFor } from '../../../engine/random.ts';
import { required } from '../../../engine/result.ts';
import type { Rules } from '../../../engine/sea/rules.ts';
import { Battle } from '../../../game/battle/battle.ts';
import type { Intent } from '../../../game/commands/command-table.ts';
import { Placement } from '../../../game/placement/placement.ts';
import { celebrationFor } from '../../../game/results/celebration.ts';
import type { OnlineGameView } from '../../../protocol/replies.ts';
import type { Reaction } from '../../../protocol/requests.ts';
import { Seat } from '../../../referee/seat.ts';
import type { Route } from '../../../shell/routing/history.ts';
import type { PlacePorts } from '../context.ts';
import { fragmentFor } from '../seat-secret.ts';
import type { GameReplica } from '../sync/game-replica.ts';
import type { Outbox, Queued } from '../sync/outbox.ts';
import { handIn, type LocalDraft } from '../sync/persistence.ts';
import type { ServerConnection } from '../sync/server-connection.ts';
import type { FollowedTable } from '../sync/watched-games.ts';
import { explainRefusal } from '../words/index.ts';
import { connectionTo, continues } from './referee-connection.ts';

/** What a seat is doing. Each step has its own activity, so that the toss comes when the last fleet is placed. */
function stepOf({ view }: Seat): 'placing' | 'waiting' | 'fighting' {
  if (view.own?.ships.length === 0) return 'placing';
  return view.fleetsToPlace > 0 ? 'waiting' : 'fighting';
}

/** An online table in front of the player, from one game to the next. */
export class TableSession {
  readonly kind = 'table';
  readonly route: Route;
  readonly rules: Rules;
  readonly link: ServerConnection;
  readonly table: GameReplica;
  readonly activity: Signal<Placement | Battle>;
  private readonly outbox: Outbox;
  private seat: Seat;
  private readonly stopFollowing: () => void;

  constructor(
    private readonly ports: PlacePorts,
    { table, outbox }: FollowedTable,
  ) {
    [this.table, this.outbox] = [table, outbox];
    let last = required(table.view.peek(), 'view of the table');
    this.route = { join: table.key.code };
    this.rules = last.rules;
    this.link = ports.link;
    this.seat = this.sit(last);
    this.activity = signal(this.play());
    this.stopFollowing = table.view.subscribe((view) => {
      if (!view) return;
      const isSameGame = continues(view, last);
      last = view;
      if (isSameGame) return;
      if (ports.messages.dialog.peek()?.name === 'score') ports.messages.show(null);
      this.seat.leave();
      this.seat = this.sit(view);
      this.moveOn();
    });
  }

  get view(): OnlineGameView {
    return required(this.table.view.value, 'view of the table');
  }

  /** The latest request that the server has yet to answer. */
  get waiting(): Queued | undefined {
    return this.outbox.waiting.value.at(-1);
  }

  /** Who wants a rematch, counting what this player has asked and the server has yet to hear. */
  get wantsRematch(): OnlineGameView['wantsRematch'] {
    const { wantsRematch } = this.view;
    const type = this.waiting?.type;
    if (type === 'rematch') return 'viewer';
    return type === (wantsRematch === 'viewer' ? 'withdraw-rematch' : 'call-off') ? null : wantsRematch;
  }

  get invitationLink(): string {
    return `${this.ports.site}?join=${this.table.key.code}`;
  }

  get seatLink(): string {
    return `${this.invitationLink}#${fragmentFor(this.table.key.secret)}`;
  }

  describe(): OpenGame {
    return describeTable(this, this.ports);
  }

  handle(intent: Intent): void {
    const { cues, navigation, messages } = this.ports;
    const { record, round } = this.view;
    if (intent.type === 'hint') cues.refuse({ code: 'no-hints' });
    else if (intent.type === 'save') navigation.toMenu();
    // The game is on the server. What there is to take along is the seat.
    else if (intent.type === 'export') messages.show({ name: 'device' });
    else if (intent.type !== 'rematch') this.activity.peek().handle(intent);
    else if (record) this.outbox.add({ type: 'rematch', round });
    else cues.refuse({ code: 'not-now' });
  }

  resign(): void {
    const { round } = this.view;
    const onYes = (): void =>
      this.outbox.add({ type: 'act', round, turn: this.seat.view.turn, action: { type: 'resign' } });
    this.ports.messages.ask({ about: 'resign', onYes });
  }

  /** Never queued: by the time that it could be sent, an outage would have given the rival their time back. */
  async claim(): Promise<void> {
    const [{ round }, { turn }] = [this.view, this.seat.view];
    const reply = await this.table.change({ type: 'act', round, turn, action: { type: 'claim' } });
    if (reply?.ok) return;
    await this.table.watch();
    if (!this.view.record) this.ports.messages.warn(explainRefusal(reply?.refusal ?? { code: 'not-stored' }));
  }

  callOff(): void {
    const { round } = this.view;
    this.ports.messages.ask({ about: 'callOff', onYes: () => this.outbox.add({ type: 'call-off', round }) });
  }

  declineRematch(): void {
    this.outbox.add({ type: 'call-off', round: this.view.round });
  }

  withdrawRematch(): void {
    this.outbox.add({ type: 'withdraw-rematch', round: this.view.round });
  }

  async react(reaction: Reaction): Promise<void> {
    const reply = await this.table.react(reaction);
    if (reply?.ok) this.table.presence.say({ reaction, isOwn: true });
    else this.ports.messages.warn(explainRefusal(reply?.refusal ?? { code: 'not-stored' }));
  }

  /** Takes a game that the server no longer has off the menu. */
  forget(): void {
    this.ports.navigation.toMenu();
    this.ports.profile.seats.forget(this.table.key.code);
  }

  startAnother(): void {
    this.ports.host.playOnline({});
  }

  close(): void {
    this.stopFollowing();
    this.endActivity();
    this.seat.leave();
  }

  private sit(view: OnlineGameView): Seat {
    const seat = new Seat(connectionTo(this.table, this.outbox, view));
    let step = stepOf(seat);
    seat.listen(() => {
      if (step === stepOf(seat)) return;
      step = stepOf(seat);
      this.moveOn();
      // The clock waits to hear that the battle is on both screens.
      if (step === 'fighting' && view.isTimed) void this.table.watch();
    });
    return seat;
  }

  private endActivity(): void {
    const activity = this.activity.peek();
    if (activity.kind === 'battle') activity.close();
  }

  private moveOn(): void {
    this.endActivity();
    this.activity.value = this.play();
  }

  private get hand(): LocalDraft {
    return handIn(this.ports.profile.seats.find(this.table.key.code), this.view);
  }

  private keepHand(changes: Partial<LocalDraft>): boolean {
    const hand = { ...this.hand, ...changes };
    this.ports.profile.seats.change(this.table.key.code, (kept) => ({ ...kept, hand }));
    return true;
  }

  private get unanswered(): Action | undefined {
    const { waiting } = this;
    return waiting?.type === 'act' ? waiting.action : undefined;
  }

  private placement(): Placement {
    const { cues, host } = this.ports;
    const isFree = (): boolean => {
      if (this.unanswered) cues.refuse({ code: 'still-sending' });
      return !this.unanswered;
    };
    const placement: Placement = new Placement(this.rules, this.hand, {
      cues,
      // Never from anything that the rival knows, who could then draw the same fleet.
      randomFor: (purpose) => randomFor(host.freshId(), purpose),
      keep: ({ draft, vertical }) => isFree() && this.keepHand({ draft: [...draft], vertical }),
      onDone: (fleet) => {
        if (!isFree()) return;
        // The fleet may have to wait, so the board shows the ships that were left to chance too.
        if (placement.draft.peek().includes(null)) placement.setFleet(fleet);
        this.seat.act({ type: 'place', fleet });
      },
    });
    return placement;
  }

  private play(): Placement | Battle {
    const { seat } = this;
    const { cues, timer, pace, host } = this.ports;
    if (stepOf(seat) === 'placing') return this.placement();
    return new Battle(seat, {
      ...{ cues, timer, pace, analyse: host.analyse },
      isSameDevice: false,
      celebration: celebrationFor(undefined),
      isFar: true,
      unanswered: () => this.unanswered,
      picked: this.hand.picked,
      keepPicked: (cells) => this.keepHand({ picked: [...cells] }),
      isAided: () => host.settings.value.sonarAids,
      pencilled: this.hand.pencilled,
      keepPencilled: (cells) => this.keepHand({ pencilled: [...cells] }),
    });
  }
}
