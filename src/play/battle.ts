import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { GameResult } from '../engine/match/par.ts';
import { hitPoints, type Scorecard, scorecardOf, starsFor, type Targets } from '../engine/match/score.ts';
import { type MatchView, type SeenEvent, shellsOf } from '../engine/match/view.ts';
import { isAttack } from '../engine/sea/attacks.ts';
import { type Cell, cellAt } from '../engine/sea/cells.ts';
import { type Chart, distanceAt } from '../engine/sea/chart.ts';
import type { Ring } from '../engine/sea/reading.ts';
import { isWeapon, type Rules } from '../engine/sea/rules.ts';
import type { Seat } from '../referee/seat.ts';
import { Adviser } from './adviser.ts';
import { type Aids, lastingAids, NO_AIDS, ringAt, withHint, withRing } from './aids.ts';
import type { Analyse } from './analyse.ts';
import type { Armament } from './armament.ts';
import type { Glory } from './glory.ts';
import { Gunner, type GunnerPorts } from './gunner.ts';
import type { Intent } from './intents.ts';
import { Pencil, type PencilPorts } from './pencil.ts';
import { type Phase, Playback, type PlaybackPorts } from './playback.ts';
import { ScoreCounter } from './score-counter.ts';
import type { Sights } from './sights.ts';

export interface BattlePorts extends PlaybackPorts, PencilPorts, GunnerPorts, Targets {
  /** Whether the board shows what the pings rule out. */
  readonly isAided: () => boolean;
  readonly analyse: Analyse;
  /** Set while two players both watch the screen. It goes back to hand-overs. */
  readonly endSideBySide?: (() => void) | undefined;
  /** In a guided game, what to do next. It is part of the lesson, and no hint. */
  readonly coach?: ((chart: Chart) => Coaching | undefined) | undefined;
}

export interface Coaching {
  readonly line: string;
  readonly cells: readonly Cell[];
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
  readonly gunner: Gunner;
  readonly sights: Sights;
  readonly armament: Armament;
  readonly aim: ReadonlySignal<Cell | null>;
  readonly score: ScoreCounter;
  readonly adviser: Adviser;
  /** The ring on show: of the number being pointed at, or else of the latest shot. */
  readonly ring: ReadonlySignal<Ring | undefined> = computed(() =>
    ringAt(this.view.value.enemy.chart, this.pingInSights.value, this.ports.isAided()),
  );
  readonly coaching: ReadonlySignal<Coaching | undefined> = computed(() =>
    this.ports.coach?.(this.view.value.enemy.chart),
  );
  readonly aids: ReadonlySignal<Aids> = computed(() => {
    const {
      enemy: { chart },
      outcome,
    } = this.view.value;
    if (outcome) return NO_AIDS;
    const [hint, isAided] = [this.adviser.hint.value, this.ports.isAided()];
    const aids = { ...(isAided ? lastingAids(chart) : NO_AIDS), pencilled: this.pencil.marksOn(chart) };
    if (!hint && this.coaching.value)
      return { ...aids, clue: { marks: [], zone: this.coaching.value.cells } };
    if (!hint) return withRing(aids, chart, this.ring.value, isAided);
    const hinted = withHint(aids, chart, hint);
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
    !this.armament.weapon.value && distanceAt(this.view.value.enemy.chart, this.aim.value)
      ? this.aim.value
      : null,
  );
  private readonly pencil: Pencil;
  private readonly playback: Playback;

  private readonly stops: (() => void)[];

  constructor(
    private readonly seat: Seat,
    private readonly ports: BattlePorts,
  ) {
    this.rules = seat.view.rules;
    this.playback = new Playback(seat.view, ports, {
      isHurried: () => !this.gunner.orders.isEmpty,
      onCaughtUp: () => this.gunner.orders.carryOut(),
    });
    this.gunner = new Gunner(seat, this.playback, ports);
    ({ sights: this.sights, armament: this.armament } = this.gunner);
    this.aim = this.sights.aim;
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

  get result(): GameResult | null {
    return this.playback.result;
  }

  /** Only a win has any, and in a puzzle one within par. */
  get glory(): Glory | undefined {
    const { enemy } = this.view.peek();
    const isWithinPar = enemy.chart.reports.length <= (this.ports.par ?? Number.POSITIVE_INFINITY);
    return this.result === 'victory' && isWithinPar ? this.ports.glory : undefined;
  }

  get scorecard(): Scorecard {
    return scorecardOf(this.view.value, this.ports);
  }

  handle(intent: Intent): void {
    const { gunner, rules } = this;
    if (intent.type === 'cell') gunner.typeCell(cellAt(rules.size, intent.position));
    else if (intent.type === 'use') gunner.attack(intent.use);
    else if (this.seat.view.outcome) this.ports.cues.refuse({ code: 'game-over' });
    else if (intent.type === 'hint') gunner.order(() => void this.askForHint());
    else if (intent.type === 'mark')
      this.pencil.toggle(this.view.value.enemy.chart, cellAt(rules.size, intent.position));
    else if (intent.type === 'fire') gunner.fire();
    else if (intent.type === 'cancel') this.armament.putDown();
    else if (isWeapon(intent.type)) gunner.choose(intent.type);
  }

  /** Resolves after the shots already ordered, on the viewer's turn. Later orders are dropped. */
  pause(): Promise<void> {
    return new Promise((resolve) =>
      this.gunner.order(() => {
        this.gunner.orders.drop();
        resolve();
      }),
    );
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.gunner.orders.drop();
    this.playback.close();
    this.score.stop();
  }

  private async askForHint(): Promise<void> {
    const { view } = this.seat;
    this.seat.act({ type: 'hint' });
    await this.adviser.ask(view.enemy.chart, shellsOf(view));
    const hint = this.adviser.hint.peek();
    if (hint) this.armament.take(hint.attack);
  }

  private hear(events: readonly SeenEvent[]): void {
    if (events.some(({ type }) => isAttack(type))) this.adviser.clear();
    if (!this.gunner.takesOrders) this.gunner.orders.drop();
    this.playback.play(events);
  }

  private follow({ enemy: { chart } }: MatchView): void {
    const { armed } = this.sights;
    this.score.show(hitPoints(chart));
    if (!this.armament.weapon.peek() && chart.marks[armed.peek() ?? -1] !== 'unknown') armed.value = null;
  }

  private showResults(): void {
    const { starTurns, par, pace } = this.ports;
    const { total, stars } = scorecardOf(this.view.peek(), this.ports);
    this.sights.pointed.value = null;
    this.armament.putDown();
    // The stars of a mission or a puzzle are not earned by points, so they light at even steps.
    const starsAt = (points: number, share: number): number =>
      starTurns || par ? Math.ceil(stars * share) : Math.min(stars, starsFor(this.rules, points));
    this.score.countUp(total, starsAt, pace().countUp);
  }
}
