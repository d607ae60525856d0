import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { positionOf } from '../../engine/board/cells.ts';
import type { Rules } from '../../engine/board/rules.ts';
import type { Chart } from '../../engine/board/shot-chart.ts';
import { isLedRules, ledBoardView } from '../../engine/led/led-board.ts';
import type { Match } from '../../engine/match/match.ts';
import { type GameResult, gameResultOf } from '../../engine/match/par.ts';
import {
  type BoardView,
  blankView,
  type MatchView,
  seenEvents,
  seenTerms,
  viewOf,
} from '../../engine/match/view.ts';
import { type Aids, type LedDisplay, NO_AIDS, ringAt, withRing } from '../aids/aids.ts';
import type { Cue } from '../cues.ts';
import type { GameServices } from '../game-source.ts';
import { stepsOf } from '../playback/attack-steps.ts';
import { PACES, type Pace } from '../playback/pace.ts';
import { Playback } from '../playback/playback.ts';

interface Ports extends Pick<GameServices, 'cues' | 'timer'> {
  /** Resolves when the canvas is ready, or is no longer worth waiting for. */
  readonly whenCanvasReady: () => Promise<void>;
}

/** A long hunt is sped up to take no longer than this. */
const MAX_LENGTH_MS = 14_000;
const TITLE_MS = 1400;
const PACE: Pace = { ...PACES.normal, water: 520, hit: 750 };

function paceOf({ rules, reports }: Chart): Pace {
  const steps = reports.flatMap((report) => stepsOf(rules, { board: 'own', report }, PACE, false));
  const speed = Math.max(1, steps.reduce((sum, { ms }) => sum + ms, 0) / MAX_LENGTH_MS);
  const faster = Object.entries(PACE).map(([name, ms]) => [name, ms / speed]);
  return { ...Object.fromEntries(faster), finale: PACE.sunk };
}

/** A finished hunt, played back for the player who hid the fleet. It shows the final position until it is played. */
export class Replay {
  readonly kind = 'other';
  readonly rules: Rules;
  /** The hunter's view at the end. */
  readonly end: MatchView;
  readonly led: LedDisplay | undefined;
  private readonly playback = signal<Playback | null>(null);
  readonly isRunning: ReadonlySignal<boolean> = computed(() => this.playback.value !== null);
  readonly board: ReadonlySignal<BoardView> = computed(() => ({
    chart: (this.playback.value?.view.value ?? this.end).opponent.chart,
    ships: this.end.opponent.ships,
  }));
  readonly aids: ReadonlySignal<Aids> = computed(() => {
    const { chart } = this.board.value;
    return this.isRunning.value ? withRing(NO_AIDS, chart, ringAt(chart, null, false), false) : NO_AIDS;
  });

  constructor(
    private readonly match: Match,
    private readonly ports: Ports,
  ) {
    this.rules = match.rules;
    this.end = viewOf(match, 0);
    const view = computed(() => ({
      ...ledBoardView(this.board.value, this.isRunning.value ? null : this.end.outcome, null),
      missed: this.end.opponent.ships,
    }));
    this.led = isLedRules(match.rules) ? { view, aids: this.aids, aim: signal(null) } : undefined;
  }

  /** The hunter's result. */
  resultAgainst(par: number): GameResult {
    return gameResultOf(this.end.outcome ?? 'defeat', this.end.log.length, { par, isContest: true });
  }

  async play(): Promise<void> {
    const { timer, whenCanvasReady } = this.ports;
    const pace = paceOf(this.end.opponent.chart);
    const cues = { emit: (cue: Cue): void => this.forward(cue) };
    const start = blankView(seenTerms(this.match, 0));
    const playback = new Playback(start, { cues, timer, pace: () => pace, celebration: 'modest' });
    this.close();
    this.playback.value = playback;
    await whenCanvasReady();
    timer(TITLE_MS, () => playback.play(seenEvents(this.match, 0)));
  }

  /** Skips to the final position. */
  close(): void {
    this.playback.peek()?.close();
    this.playback.value = null;
  }

  /** The hunter's shots land on the viewer's own board, with no finale. On the LED board each is a button press. */
  private forward(cue: Cue): void {
    const { cues } = this.ports;
    if (cue.type === 'end') this.close();
    else if (cue.type === 'impact' && this.led) {
      const button = positionOf(this.rules.size, cue.answer.cell).col;
      cues.emit({ type: 'press', button, delay: 0, answer: cue.answer, result: null });
    } else if (cue.type === 'impact') cues.emit({ ...cue, board: 'own', isLast: false, tempo: 1 });
    else if ('board' in cue && cue.type !== 'last-ship' && !this.led) cues.emit({ ...cue, board: 'own' });
  }
}
