import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import { type Cell, cellAt, positionOf } from '../engine/cells.ts';
import { fire, type Match, type Shot, type ShotRefusal, type Side, targetOf } from '../engine/match.ts';
import { type BattleRecord, replay, type Seat } from '../engine/record.ts';
import { expectOk } from '../engine/result.ts';
import type { RuleSet } from '../engine/rules.ts';
import { hitPoints, scorecardOf } from '../engine/score.ts';
import { boardHitBy, type MatchView, viewOf } from '../engine/view.ts';
import { Adviser, withHint } from './adviser.ts';
import type { Cues } from './cues.ts';
import type { Intent } from './intents.ts';
import { BEFORE_HANDOVER_MS, OWN_HIT_MS, type Pace, Pauses, type Timer } from './pace.ts';
import { ScoreCounter } from './score-counter.ts';
import type { Think } from './thinker.ts';

export interface BattleOptions {
  readonly record: BattleRecord;
  readonly cues: Cues;
  readonly timer: Timer;
  readonly pace: () => Pace;
  /** Stores a move, and tells whether it may stand. */
  readonly keep: (record: BattleRecord) => boolean;
  readonly think: Think;
}

export type BattlePhase = 'toss' | 'fighting' | 'handover' | 'results';

/**
 * A battle being played. Each shot is committed at once and shown afterwards; `view` is only what has been
 * shown, so picture, labels, log and sound all learn a result at the same moment.
 */
export class Battle {
  readonly activity = 'battle';
  readonly rules: RuleSet;
  readonly view: Signal<MatchView>;
  readonly phase: Signal<BattlePhase>;
  readonly pointed = signal<Cell | null>(null);
  /** The cell that one more tap will fire at. */
  readonly armed = signal<Cell | null>(null);
  readonly aim: ReadonlySignal<Cell | null> = computed(() => this.pointed.value ?? this.armed.value);
  readonly score: ScoreCounter;
  readonly adviser: Adviser;
  readonly heat: Adviser['heat'];
  record: BattleRecord;
  /** The side of whoever holds the device. */
  viewer: Side;

  /** Shots and other intents, in the order that they came. */
  private readonly waiting: (Cell | (() => void))[] = [];
  private readonly pauses: Pauses;
  private match: Match;
  private isRunning = false;
  private isClosed = false;

  constructor(private readonly options: BattleOptions) {
    this.record = options.record;
    this.match = expectOk(replay(options.record));
    this.rules = this.match.rules;
    this.viewer = this.seatOf(this.match.turn) === 'person' ? this.match.turn : 0;
    this.view = signal(viewOf(this.match, this.viewer));
    this.phase = signal(this.openingPhase());
    this.adviser = new Adviser(options.think);
    this.heat = this.adviser.heat;
    this.score = new ScoreCounter(options, hitPoints(this.view.value.enemy.chart.answers));
    this.pauses = new Pauses(options.timer, () => this.waiting.length > 0);
    void this.run();
  }

  handle(intent: Intent): void {
    if (intent.type === 'cell') this.fireAt(cellAt(this.rules.size, intent.position));
    else if (intent.type === 'hint' && this.match.winner !== null)
      this.options.cues.refuse({ code: 'game-over' });
    else if (intent.type === 'hint') this.queue(() => this.askForHint());
  }

  get nextPlayer(): Side {
    return this.match.turn;
  }

  /** The player whose turn it is has the device. */
  takeOver(): void {
    this.viewer = this.match.turn;
    this.showView();
    this.phase.value = 'fighting';
  }

  /** Takes two taps to fire: the first only aims. */
  aimOrFire(cell: Cell): void {
    const isOpen = this.view.value.enemy.chart.marks[cell] === 'unknown' && !this.isUnderWay(cell);
    if (isOpen && this.armed.value !== cell) this.armed.value = cell;
    else this.fireAt(cell);
  }

  /** Queues a shot. It cuts short whatever is being shown, and is fired on the viewer's next turn. */
  fireAt(cell: Cell): void {
    if (this.match.winner !== null) {
      if (this.phase.value === 'results') this.options.cues.refuse({ code: 'game-over' });
      return;
    }
    if (this.isUnderWay(cell)) return;
    const mark = this.view.value.enemy.chart.marks[cell];
    if (mark !== 'unknown') {
      this.refuse(mark === 'clear' ? 'beside-wreck' : 'already-shot', cell);
      return;
    }
    this.armed.value = null;
    this.queue(cell);
  }

  /** Waits for the shots already asked for and the viewer's turn, drops any later ones, and then calls `action`. */
  pause(action: () => void): void {
    this.queue(() => {
      this.waiting.length = 0;
      action();
    });
  }

  close(): void {
    this.isClosed = true;
    this.waiting.length = 0;
    this.score.stop();
  }

  private seatOf(side: Side): Seat['kind'] | undefined {
    return this.record.seats[side]?.kind;
  }

  private get isShared(): boolean {
    return this.seatOf(1) === 'person';
  }

  private openingPhase(): BattlePhase {
    if (this.isShared && this.match.winner === null) return 'handover';
    return this.match.shots.length === 0 && this.seatOf(1) ? 'toss' : 'fighting';
  }

  private get isChangingHands(): boolean {
    return this.phase.value === 'handover' || (this.isShared && this.match.turn !== this.viewer);
  }

  private askForHint(): void {
    this.armed.value = null;
    if (this.keep(withHint(this.record))) void this.adviser.ask(this.view.value.enemy.chart);
  }

  private keep(record: BattleRecord): boolean {
    const stands = this.options.keep(record);
    if (stands) this.record = record;
    else this.close();
    return stands;
  }

  private showView(): void {
    this.view.value = viewOf(this.match, this.viewer);
    const { answers, marks } = this.view.value.enemy.chart;
    this.score.show(hitPoints(answers));
    if (marks[this.armed.value ?? -1] !== 'unknown') this.armed.value = null;
  }

  private queue(intent: Cell | (() => void)): void {
    // Nothing that one player asks for may happen on the other's turn.
    if (this.isChangingHands) return;
    this.waiting.push(intent);
    this.pauses.skip();
    void this.run();
  }

  /** True for the second half of a double tap. */
  private isUnderWay(cell: Cell): boolean {
    const latest = targetOf(this.match, this.viewer).chart.answers.at(-1)?.cell;
    return this.waiting.includes(cell) || (this.isRunning && cell === latest);
  }

  private refuse(code: Extract<ShotRefusal, 'already-shot' | 'beside-wreck'>, cell: Cell): void {
    this.options.cues.refuse({ code, position: positionOf(this.rules.size, cell) });
  }

  private async run(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    let reply = this.askComputer();
    if (this.phase.value === 'toss') await this.toss();
    while (this.match.winner === null && !this.isClosed && !this.isChangingHands) {
      const next = reply ? await reply : this.waiting.shift();
      if (next === undefined || this.isClosed) break;
      if (typeof next === 'function') {
        next();
        continue;
      }
      const fired = fire(this.match, next);
      if (!fired.ok && reply) throw new Error(`The computer's shot was refused: ${fired.refusal}`);
      // A queued cell may have been marked meanwhile. The player could not know, so it is dropped silently.
      if (!fired.ok || !this.commit(fired.value.match, next)) continue;
      // The computer thinks while the shot is being shown.
      reply = this.askComputer();
      await this.show(fired.value.shot);
    }
    if (this.match.winner !== null && !this.isClosed) this.showResults();
    else if (this.isChangingHands) this.leaveFor('handover');
    this.isRunning = false;
  }

  private async toss(): Promise<void> {
    this.options.cues.emit({ type: 'toss' });
    await this.pauses.skippable(this.options.pace().toss);
    this.phase.value = 'fighting';
  }

  /** The computer's next shot, if it is to move. */
  private askComputer(): Promise<Cell> | undefined {
    const { turn, winner } = this.match;
    const seat = this.record.seats[turn];
    if (winner !== null || seat?.kind !== 'computer') return undefined;
    return this.options.think('chooseShot', seat, targetOf(this.match, turn).chart);
  }

  private commit(match: Match, cell: Cell): boolean {
    if (!this.keep({ ...this.record, shots: [...this.record.shots, cell] })) return false;
    this.match = match;
    this.adviser.clear();
    if (match.winner !== null || this.isChangingHands) this.waiting.length = 0;
    return true;
  }

  private async show({ side, answer }: Shot): Promise<void> {
    const { cues } = this.options;
    const pace = this.options.pace();
    const board = boardHitBy(side, this.viewer);
    const isLast = this.match.winner !== null;
    cues.emit({ type: 'launch', board, cell: answer.cell, ms: pace.flight });
    await this.pauses.skippable(pace.flight);
    if (this.isClosed) return;
    this.showView();
    cues.emit({ type: 'impact', board, answer, isLast });

    if (this.isChangingHands) await this.pauses.fixed(BEFORE_HANDOVER_MS);
    const isOwnMiss = board === 'own' && answer.result === 'water';
    const held = board === 'own' && !isOwnMiss ? OWN_HIT_MS : 0;
    if (held > 0) await this.pauses.fixed(held);
    if (!isOwnMiss) await this.pauses.skippable((isLast ? pace.finale : pace[answer.result]) - held);
  }

  private leaveFor(phase: BattlePhase): void {
    this.pointed.value = null;
    this.armed.value = null;
    this.phase.value = phase;
  }

  private showResults(): void {
    const view = this.view.value;
    this.leaveFor('results');
    if (view.outcome) this.options.cues.emit({ type: 'end', outcome: view.outcome });
    this.score.countUp(scorecardOf(view, this.record.par).total, this.rules, this.options.pace().countUp);
  }
}
