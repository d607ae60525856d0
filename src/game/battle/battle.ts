import { computed, type ReadonlySignal } from '@preact/signals-core';
import { isAttack } from '../../engine/board/attacks.ts';
import { type Cell, cellAt } from '../../engine/board/cells.ts';
import type { Ring } from '../../engine/board/deductions.ts';
import { isWeapon, type Rules } from '../../engine/board/rules.ts';
import { type Chart, distanceAt } from '../../engine/board/shot-chart.ts';
import type { GameResult } from '../../engine/match/par.ts';
import { hitPoints, type Scorecard, scorecardOf, starsFor } from '../../engine/match/score.ts';
import { type MatchView, type SeenEvent, shellsOf } from '../../engine/match/view.ts';
import type { Seat } from '../../referee/seat.ts';
import { type Aids, NO_AIDS, persistentAids, ringAt, withHint, withRing } from '../aids/aids.ts';
import { HintState } from '../aids/hint-state.ts';
import { PencilMarks } from '../aids/pencil-marks.ts';
import type { Intent } from '../commands/command-table.ts';
import type { PlayContext } from '../game-source.ts';
import { type Pace, paceFor } from '../playback/pace.ts';
import { type Phase, Playback } from '../playback/playback.ts';
import type { CelebrationLevel } from '../results/celebration.ts';
import { ScoreCounter } from '../results/score-counter.ts';
import type { AimState } from './aim-state.ts';
import { FireController } from './fire-controller.ts';
import type { WeaponSelection } from './weapon-selection.ts';

/** In a guided game, says what to do next and which cells to light. Unlike a hint, this costs nothing. */
export type Coach = (chart: Chart) => { readonly line: string; readonly cells: readonly Cell[] } | undefined;

function withFleetHidden(view: MatchView): MatchView {
  return view.own && !view.outcome ? { ...view, own: { ...view.own, ships: [] } } : view;
}

/** A battle as one side plays it. Intents become queued actions, and the referee's events go to playback. */
export class Battle {
  readonly kind = 'battle';
  readonly rules: Rules;
  readonly view: ReadonlySignal<MatchView>;
  readonly phase: ReadonlySignal<Phase>;
  readonly fireController: FireController;
  readonly aimState: AimState;
  readonly weaponSelection: WeaponSelection;
  readonly aim: ReadonlySignal<Cell | null>;
  readonly score: ScoreCounter;
  readonly hintState: HintState;
  /** The highlighted sonar ring: that of the number being pointed at, or else of the latest shot. */
  readonly ring: ReadonlySignal<Ring | undefined> = computed(() =>
    ringAt(this.view.value.opponent.chart, this.aimedPing.value, this.isAided),
  );
  readonly coaching: ReadonlySignal<ReturnType<Coach>> = computed(() =>
    this.coach?.(this.view.value.opponent.chart),
  );
  readonly aids: ReadonlySignal<Aids> = computed(() => {
    if (this.view.value.outcome) return NO_AIDS;
    const { chart } = this.view.value.opponent;
    const hint = this.hintState.hint.value;
    const { isAided } = this;
    const aids = { ...(isAided ? persistentAids(chart) : NO_AIDS), pencilled: this.pencil.marksOn(chart) };
    if (!hint && this.coaching.value?.cells.length)
      return { ...aids, clue: { marks: [], zone: this.coaching.value.cells } };
    if (!hint) return withRing(aids, chart, this.ring.value, isAided);
    const hinted = withHint(aids, chart, hint);
    return this.aimedPing.value === null ? hinted : withRing(hinted, chart, this.ring.value, false);
  });
  /** The player's own board shows only the latest ring. Side by side it is a target too, and gets the full aids. */
  readonly ownAids: ReadonlySignal<Aids> = computed(() => {
    const { own, outcome } = this.view.value;
    if (!own || outcome) return NO_AIDS;
    const isAided = this.isSideBySide && this.isAided;
    return withRing(
      isAided ? persistentAids(own.chart) : NO_AIDS,
      own.chart,
      ringAt(own.chart, null, isAided),
      false,
    );
  });
  private readonly aimedPing = computed(() =>
    !this.weaponSelection.weapon.value && distanceAt(this.view.value.opponent.chart, this.aim.value)
      ? this.aim.value
      : null,
  );
  private readonly pencil: PencilMarks;
  private readonly playback: Playback;

  private readonly unsubscribes: (() => void)[];

  constructor(
    private readonly seat: Seat,
    private readonly context: PlayContext,
    private readonly coach?: Coach,
  ) {
    this.rules = seat.view.rules;
    this.playback = new Playback(seat.view, {
      ...context,
      pace: () => this.pace,
      isHurried: () => !this.fireController.queue.isEmpty,
      onCaughtUp: () => this.fireController.queue.flush(),
    });
    this.fireController = new FireController(seat, this.playback, context);
    ({ aimState: this.aimState, weaponSelection: this.weaponSelection } = this.fireController);
    this.aim = this.aimState.aim;
    this.view = context.isSideBySide
      ? computed(() => withFleetHidden(this.playback.view.value))
      : this.playback.view;
    this.phase = this.playback.phase;
    this.hintState = new HintState(context.analyse);
    this.pencil = new PencilMarks(context);
    this.score = new ScoreCounter(context);
    this.unsubscribes = [
      seat.listen((events) => this.onEvents(events)),
      this.view.subscribe((view) => this.onViewChange(view)),
      this.phase.subscribe((phase) => phase === 'results' && this.showResults()),
    ];
    this.playback.play([]);
  }

  get isSideBySide(): boolean {
    return this.context.isSideBySide ?? false;
  }

  get opponentName(): string | undefined {
    return this.context.opponentName;
  }

  /** Two friends count the games that each has won, so they see no points and no stars. */
  get isScored(): boolean {
    return !this.context.isSameDevice && !this.context.isRemote;
  }

  get result(): GameResult | null {
    return this.playback.result;
  }

  /** Only a victory is celebrated, and in a puzzle only a victory within par. */
  get celebration(): CelebrationLevel | undefined {
    const { opponent } = this.view.peek();
    const isWithinPar = opponent.chart.reports.length <= (this.context.par ?? Number.POSITIVE_INFINITY);
    return this.result === 'victory' && isWithinPar ? this.context.celebration : undefined;
  }

  get scorecard(): Scorecard {
    return this.scorecardFor(this.view.value);
  }

  handle(intent: Intent): void {
    const { fireController, rules } = this;
    if (intent.type === 'cell') fireController.typeCell(cellAt(rules.size, intent.position));
    else if (intent.type === 'tap') fireController.tap(cellAt(rules.size, intent.position), intent.aimsFirst);
    else if (intent.type === 'use') fireController.attack(intent.use);
    else if (this.seat.view.outcome) this.context.cues.refuse({ code: 'game-over' });
    else if (intent.type === 'hint') fireController.enqueue(() => void this.askForHint());
    else if (intent.type === 'mark')
      this.pencil.toggle(this.view.value.opponent.chart, cellAt(rules.size, intent.position));
    else if (intent.type === 'fire') fireController.fire();
    else if (intent.type === 'cancel') this.weaponSelection.clear();
    else if (isWeapon(intent.type)) fireController.choose(intent.type);
  }

  /** Resolves on the viewer's turn, after the shots already queued. Anything queued later is dropped. */
  pause(): Promise<void> {
    return new Promise((resolve) =>
      this.fireController.enqueue(() => {
        this.fireController.queue.clear();
        resolve();
      }),
    );
  }

  close(): void {
    for (const stop of this.unsubscribes) stop();
    this.fireController.queue.clear();
    this.playback.close();
    this.score.stop();
  }

  private get isAided(): boolean {
    return this.context.settings.value.sonarAids;
  }

  private get pace(): Pace {
    return paceFor(this.context.settings.value.speed, this.context.reducesMotion.value);
  }

  private scorecardFor(view: MatchView): Scorecard {
    return scorecardOf(view, { ...this.context, mistakes: this.context.readMistakes?.() });
  }

  private async askForHint(): Promise<void> {
    const { view } = this.seat;
    this.seat.act({ type: 'hint' });
    await this.hintState.ask(view.opponent.chart, shellsOf(view));
    const hint = this.hintState.hint.peek();
    if (hint) this.weaponSelection.prepare(hint.attack);
  }

  private onEvents(events: readonly SeenEvent[]): void {
    if (events.some(({ type }) => isAttack(type))) this.hintState.clear();
    if (!this.fireController.acceptsActions) this.fireController.queue.clear();
    this.playback.play(events);
  }

  private onViewChange({ opponent: { chart } }: MatchView): void {
    const { armed } = this.aimState;
    this.score.show(hitPoints(chart));
    if (!this.weaponSelection.weapon.peek() && chart.marks[armed.peek() ?? -1] !== 'unknown')
      armed.value = null;
  }

  private showResults(): void {
    const { starTurns, par, readMistakes } = this.context;
    const { total, stars } = this.scorecardFor(this.view.peek());
    this.aimState.pointed.value = null;
    this.weaponSelection.clear();
    if (!this.isScored) return;
    // Stars that are not earned by points light at even steps.
    const starsAt = (points: number, share: number): number =>
      starTurns || par || readMistakes?.()
        ? Math.ceil(stars * share)
        : Math.min(stars, starsFor(this.rules, points));
    this.score.countUp(total, starsAt, this.pace.countUp);
  }
}
