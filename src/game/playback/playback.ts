import { type Signal, signal } from '@preact/signals-core';
import { isDownToOne, isFleetSunk, resultOf, withAnswer } from '../../engine/board/shot-chart.ts';
import { type GameResult, gameResultOf } from '../../engine/match/par.ts';
import {
  type MatchView,
  type SeenEvent,
  type SeenTurn,
  turnIn,
  viewAfter,
  withChart,
} from '../../engine/match/view.ts';
import type { Cues } from '../cues.ts';
import type { GameFacts } from '../game-source.ts';
import { stepsOf } from './attack-steps.ts';
import { BEFORE_HANDOVER_MS, OWN_HIT_MS, type Pace, Pauses, type Timer } from './pace.ts';

export type Phase = 'toss' | 'fighting' | 'handover' | 'results';

interface Ports extends Pick<GameFacts, 'par' | 'isContest' | 'isSameDevice' | 'skipsToss' | 'celebration'> {
  readonly cues: Pick<Cues, 'emit'>;
  readonly timer: Timer;
  readonly pace: () => Pace;
  /** Whether the viewer has queued an action, so that pauses should be cut short. */
  readonly isHurried?: () => boolean;
  readonly onCaughtUp?: () => void;
}

/**
 * Shows one side's events at a pace that a person can follow. `view` holds only what has been shown, so the
 * canvas, the labels, the log and the sound all get a result at the same moment.
 */
export class Playback {
  readonly view: Signal<MatchView>;
  readonly phase: Signal<Phase>;
  private readonly unshown: SeenEvent[] = [];
  private readonly pauses: Pauses;
  private isRunning = false;
  private isClosed = false;

  constructor(
    start: MatchView,
    private readonly ports: Ports,
  ) {
    this.view = signal(start);
    const isAboutToBegin = start.turn === 0 && start.fleetsToPlace === 0 && !start.outcome;
    const hasToss = start.own && !ports.isSameDevice && !ports.skipsToss;
    this.phase = signal(isAboutToBegin && hasToss ? 'toss' : 'fighting');
    this.pauses = new Pauses(ports.timer, () => ports.isHurried?.() ?? false);
  }

  get isCaughtUp(): boolean {
    return !this.isRunning && this.phase.peek() === 'fighting';
  }

  /** Null until the end has been shown. */
  get result(): GameResult | null {
    const { outcome, opponent } = this.view.peek();
    return outcome && gameResultOf(outcome, opponent.chart.reports.length, this.ports);
  }

  play(events: readonly SeenEvent[]): void {
    this.unshown.push(...events);
    if (!this.isRunning) void this.run();
  }

  hurry(): void {
    this.pauses.skip();
  }

  close(): void {
    this.isClosed = true;
  }

  private get needsHandover(): boolean {
    const { isViewersTurn, outcome } = this.view.peek();
    return Boolean(this.ports.isSameDevice) && !isViewersTurn && !outcome;
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    if (this.phase.peek() === 'toss') await this.toss();
    for (let event = this.unshown.shift(); event && !this.isClosed; event = this.unshown.shift()) {
      const [turn, after] = [turnIn(event), viewAfter(this.view.peek(), event)];
      if (turn) await this.showTurn(turn, after);
      else this.view.value = after;
    }
    if (this.isClosed) return;
    this.isRunning = false;
    const { result } = this;
    if (result && this.phase.peek() !== 'results') {
      this.phase.value = 'results';
      this.ports.cues.emit({ type: 'end', result, celebration: this.ports.celebration });
    } else if (this.needsHandover) {
      this.phase.value = 'handover';
    } else {
      this.ports.onCaughtUp?.();
    }
  }

  private async toss(): Promise<void> {
    this.ports.cues.emit({ type: 'toss' });
    await this.pauses.skippable(this.ports.pace().toss);
    this.phase.value = 'fighting';
  }

  private async showTurn(turn: SeenTurn, after: MatchView): Promise<void> {
    const struck = after[turn.board];
    const steps = stepsOf(after.rules, turn, this.ports.pace(), Boolean(struck && isFleetSunk(struck.chart)));
    for (const step of steps) {
      const { answer, cue, ms } = step;
      const isLast = step === steps.at(-1);
      if (this.isClosed) return;
      if (isLast) this.view.value = after;
      else if (answer)
        this.view.value = withChart(this.view.peek(), turn.board, (chart) => withAnswer(chart, answer));
      if (cue) this.ports.cues.emit(cue);
      await (isLast ? this.pauseAfter(turn, ms) : this.pauses.skippable(ms));
    }
    const leavesOne = struck && resultOf(turn.report) === 'sunk' && isDownToOne(struck.chart);
    if (leavesOne && !after.outcome && !this.isClosed && !this.ports.isSameDevice)
      this.ports.cues.emit({ type: 'last-ship', board: turn.board });
  }

  /** The opponent's miss causes no pause, and the pause for its hit cannot be skipped. */
  private async pauseAfter({ board, report }: SeenTurn, ms: number): Promise<void> {
    if (this.needsHandover) await this.pauses.fixed(BEFORE_HANDOVER_MS);
    if (board === 'own' && resultOf(report) === 'water') return;
    const held = board === 'own' ? OWN_HIT_MS : 0;
    if (held > 0) await this.pauses.fixed(held);
    await this.pauses.skippable(ms - held);
  }
}
