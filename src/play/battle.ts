import { computed, type ReadonlySignal } from '@preact/signals-core';
import { refusalAt } from '../engine/match/match.ts';
import { hitPoints, scorecardOf } from '../engine/match/score.ts';
import { type MatchView, mayFire, type SeenEvent } from '../engine/match/view.ts';
import { type Cell, cellAt, type Position, positionOf } from '../engine/sea/cells.ts';
import { distanceAt } from '../engine/sea/chart.ts';
import type { Ring } from '../engine/sea/reading.ts';
import type { Rules } from '../engine/sea/rules.ts';
import type { Seat } from '../referee/seat.ts';
import { Adviser } from './adviser.ts';
import { type Aids, lastingAids, NO_AIDS, ringAt, withHeat, withRing } from './aids.ts';
import type { Analyse } from './analyse.ts';
import type { Intent } from './intents.ts';
import { type Order, Orders } from './orders.ts';
import { Pencil, type PencilPorts } from './pencil.ts';
import { type Phase, Playback, type PlaybackPorts } from './playback.ts';
import { ScoreCounter } from './score-counter.ts';
import { Sights } from './sights.ts';

export interface BattlePorts extends PlaybackPorts, PencilPorts {
  /** Whether the board shows what the pings rule out. */
  readonly isAided: () => boolean;
  readonly analyse: Analyse;
  /** Set while two players both watch the screen. It goes back to hand-overs. */
  readonly endSideBySide?: (() => void) | undefined;
  /** The other side may take days over its turn, so no shot is kept waiting for the next one. */
  readonly isFar?: boolean;
  /** In a puzzle, the shots to beat. */
  readonly par?: number | undefined;
}

function withFleetHidden(view: MatchView): MatchView {
  return view.own && !view.outcome ? { ...view, own: { ...view.own, ships: [] } } : view;
}

/** A battle from one seat: the player's intents go in as orders, and the seat's events come out as playback. */
export class Battle {
  readonly kind = 'battle';
  readonly rules: Rules;
  readonly view: ReadonlySignal<MatchView>;
  readonly phase: ReadonlySignal<Phase>;
  readonly sights = new Sights();
  readonly aim = this.sights.aim;
  readonly score: ScoreCounter;
  readonly adviser: Adviser;
  /** The ring on show: of the number being pointed at, or else of the latest shot. */
  readonly ring: ReadonlySignal<Ring | undefined> = computed(() =>
    ringAt(this.view.value.enemy.chart, this.pingInSights.value, this.ports.isAided()),
  );
  readonly aids: ReadonlySignal<Aids> = computed(() => {
    const {
      enemy: { chart },
      outcome,
    } = this.view.value;
    if (outcome) return NO_AIDS;
    const [hint, isAided] = [this.adviser.hint.value, this.ports.isAided()];
    const aids = { ...(isAided ? lastingAids(chart) : NO_AIDS), pencilled: this.pencil.marksOn(chart) };
    if (!hint) return withRing(aids, chart, this.ring.value, isAided);
    const hinted = withHeat(aids, chart, hint, hint.reason);
    return this.pingInSights.value === null ? hinted : withRing(hinted, chart, this.ring.value, false);
  });
  /** The player's own board has only the ring of the latest ping, unless it is the other player's target. */
  readonly ownAids: ReadonlySignal<Aids> = computed(() => {
    const { own, outcome } = this.view.value;
    if (!own || outcome) return NO_AIDS;
    const isAided = Boolean(this.endSideBySide) && this.ports.isAided();
    return withRing(
      isAided ? lastingAids(own.chart) : NO_AIDS,
      own.chart,
      ringAt(own.chart, null, isAided),
      false,
    );
  });
  readonly endSideBySide: BattlePorts['endSideBySide'];
  /** On a shared device, resolves when this side's turn has been shown to its end. */
  readonly turnPassed: Promise<void>;
  private readonly pingInSights = computed(() =>
    distanceAt(this.view.value.enemy.chart, this.aim.value) ? this.aim.value : null,
  );
  private readonly pencil: Pencil;
  private readonly playback: Playback;
  private readonly orders: Orders;
  private readonly stops: (() => void)[];

  constructor(
    private readonly seat: Seat,
    private readonly ports: BattlePorts,
  ) {
    this.rules = seat.view.rules;
    this.orders = new Orders(seat, () => this.playback.isCaughtUp);
    this.playback = new Playback(seat.view, ports, {
      isHurried: () => !this.orders.isEmpty,
      onCaughtUp: () => this.orders.carryOut(),
    });
    this.endSideBySide = ports.endSideBySide;
    this.view = ports.endSideBySide
      ? computed(() => withFleetHidden(this.playback.view.value))
      : this.playback.view;
    this.phase = this.playback.phase;
    this.adviser = new Adviser(ports.analyse);
    this.pencil = new Pencil(ports);
    this.score = new ScoreCounter(ports);
    this.stops = [
      seat.listen((events) => this.hear(events)),
      this.view.subscribe((view) => this.follow(view)),
      this.phase.subscribe((phase) => phase === 'results' && this.showResults()),
    ];
    this.turnPassed = new Promise((resolve) =>
      this.stops.push(this.phase.subscribe((phase) => phase === 'handover' && resolve())),
    );
    this.playback.play([]);
  }

  /** A win, and in a puzzle one within par. */
  get isTriumph(): boolean {
    const { outcome, enemy } = this.view.peek();
    return (
      outcome === 'victory' && enemy.chart.answers.length <= (this.ports.par ?? Number.POSITIVE_INFINITY)
    );
  }

  handle(intent: Intent): void {
    if (intent.type === 'cell') this.fireAsTyped(intent.position);
    else if (this.seat.view.outcome) this.ports.cues.refuse({ code: 'game-over' });
    else if (intent.type === 'hint') this.order(() => this.askForHint());
    else if (intent.type === 'mark')
      this.pencil.toggle(this.view.value.enemy.chart, cellAt(this.rules.size, intent.position));
  }

  /** A tap on a sonar number shows its ring. Elsewhere it fires, or if `asksTwice`, aims first. */
  tap(cell: Cell, asksTwice: boolean): void {
    const { chart } = this.view.value.enemy;
    const isOpen = chart.marks[cell] === 'unknown' && !this.orders.isUnderWay(cell);
    if (distanceAt(chart, cell)) this.sights.consult(cell);
    else if (asksTwice && isOpen && this.sights.armed.value !== cell) this.sights.arm(cell);
    else this.fireAt(cell);
  }

  /** Orders a shot. It cuts short whatever is being shown, and is fired on the viewer's next turn. */
  fireAt(cell: Cell): void {
    const { cues } = this.ports;
    if (this.phase.value === 'results') cues.refuse({ code: 'game-over' });
    if (this.seat.view.outcome || this.orders.isUnderWay(cell)) return;
    const { size } = this.rules;
    const code = refusalAt(this.view.value.enemy.chart, cell);
    if (code) cues.refuse({ code, position: positionOf(size, cell), size });
    else if (this.ports.isFar && !this.takesOrders)
      cues.refuse({ code: this.seat.view.fleetsToPlace > 0 ? 'still-placing' : 'not-your-turn' });
    else this.order(cell);
    if (this.seat.isWaiting && this.orders.isUnderWay(cell)) this.sights.sent.value ??= cell;
  }

  /** Resolves after the shots already ordered, on the viewer's turn. Later orders are dropped. */
  pause(): Promise<void> {
    return new Promise((resolve) =>
      this.order(() => {
        this.orders.drop();
        resolve();
      }),
    );
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.orders.drop();
    this.playback.close();
    this.score.stop();
  }

  /** Nothing that one player asks for may happen on the other's turn, or hurry the last sinking. */
  private get takesOrders(): boolean {
    const { isShared, isFar } = this.ports;
    return isShared || isFar ? mayFire(this.seat.view) : !this.seat.view.outcome;
  }

  /** Nobody types a cell twice by a slip of the finger, so unlike a double tap, that is always answered. */
  private fireAsTyped(position: Position): void {
    const cell = cellAt(this.rules.size, position);
    if (this.orders.isUnderWay(cell)) this.ports.cues.refuse({ code: 'already-shot', position });
    else this.fireAt(cell);
  }

  private order(order: Order): void {
    if (!this.takesOrders) return;
    this.sights.lower();
    this.playback.hurry();
    this.orders.add(order);
  }

  private askForHint(): void {
    this.seat.act({ type: 'hint' });
    void this.adviser.ask(this.view.value.enemy.chart);
  }

  private hear(events: readonly SeenEvent[]): void {
    if (events.some(({ type }) => type === 'fire')) this.adviser.clear();
    this.sights.sent.value = null;
    if (!this.takesOrders) this.orders.drop();
    this.playback.play(events);
  }

  private follow({ enemy: { chart } }: MatchView): void {
    const { armed } = this.sights;
    this.score.show(hitPoints(chart.answers));
    if (chart.marks[armed.peek() ?? -1] !== 'unknown') armed.value = null;
  }

  private showResults(): void {
    const { par, pace } = this.ports;
    this.sights.pointed.value = null;
    this.sights.lower();
    this.score.countUp(scorecardOf(this.view.peek(), par), this.rules, pace().countUp);
  }
}
