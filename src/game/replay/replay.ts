import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';

import { isLedRules, ledBoardView } from '../../engine/led/led-board.ts';
import { isAssisted, type Match } from '../../engine/match/match.ts';
import { type GameResult, gameResultOf } from '../../engine/match/par.ts';
import type { BoardView } from '../../engine/match/view.ts';
import { required } from '../../engine/result.ts';
import { positionOf } from '../../engine/sea/cells.ts';
import { blankChart, type Chart, type Report, withAnswer, withReport } from '../../engine/sea/chart.ts';
import type { Rules } from '../../engine/sea/rules.ts';
import { type Aids, NO_AIDS, ringAt, withRing } from '../aids/aids.ts';
import type { Show } from '../canvas/scene-request.ts';
import type { Cue, Cues } from '../cues.ts';
import { PACES, type Pace, type Timer } from '../playback/pace.ts';
import { type PlaybackStep, stepsOf } from '../playback/steps.ts';

export interface ReplayPorts {
  readonly cues: Cues;
  readonly timer: Timer;
  /** Resolves once there is a picture to watch, or none worth waiting for. */
  readonly whenWatchable: () => Promise<void>;
}

/** A long hunt is sped up to take no longer than this. */
const LONGEST_MS = 14_000;
const TITLE_MS = 1400;
const PACE: Pace = { ...PACES.normal, water: 520, hit: 750 };

function hastened(pace: Pace, haste: number): Pace {
  return { ...pace, ...Object.fromEntries(Object.entries(pace).map(([moment, ms]) => [moment, ms / haste])) };
}

/** A finished hunt, played back over the fleet that it was after. */
export class Replay {
  readonly kind = 'film';
  readonly rules: Rules;
  readonly show: Show;
  /** The hunter sank the whole fleet. */
  readonly isSunk: boolean;
  readonly isAssisted: boolean;
  /** The hunter's. */
  readonly result: GameResult;
  readonly isRunning = signal(false);
  readonly board: ReadonlySignal<BoardView>;
  readonly aids: ReadonlySignal<Aids> = computed(() => {
    const { chart } = this.board.value;
    return this.isRunning.value ? withRing(NO_AIDS, chart, ringAt(chart, null, false), false) : NO_AIDS;
  });
  private readonly whole: Chart;
  private readonly shown: Signal<Chart>;
  /** Counts the starts and stops, so that a showing that was cut short knows it. */
  private showing = 0;

  /** It stands at its end until it is played. */
  constructor(
    match: Match,
    par: number,
    private readonly ports: ReplayPorts,
  ) {
    const { rules, waters, winner } = match;
    const { fleet, chart } = required(waters[1], 'hidden fleet');
    this.rules = rules;
    this.isSunk = winner === 0;
    const outcome = this.isSunk ? 'victory' : 'defeat';
    this.result = gameResultOf(outcome, chart.reports.length, { par, isContest: true });
    this.isAssisted = isAssisted(match, 0);
    this.whole = chart;
    this.shown = signal(chart);
    this.board = computed(() => ({ chart: this.shown.value, ships: fleet }));
    const view = computed(() => ({
      ...ledBoardView(this.board.value, this.isRunning.value ? null : outcome, null),
      missed: fleet,
    }));
    this.show = isLedRules(rules)
      ? { scene: 'led', subject: { view, aids: this.aids, aim: signal(null) } }
      : { scene: 'film', subject: this };
  }

  async play(): Promise<void> {
    const showing = ++this.showing;
    const { rules, reports } = this.whole;
    const beatsAt = (pace: Pace, report: Report): PlaybackStep[] =>
      stepsOf(rules, { board: 'own', report }, pace, false);
    const length = reports.flatMap((report) => beatsAt(PACE, report)).reduce((sum, { ms }) => sum + ms, 0);
    const pace = hastened(PACE, Math.max(1, length / LONGEST_MS));
    const goesOnAfter = (ms: number): Promise<boolean> =>
      new Promise((resolve) => this.ports.timer(ms, () => resolve(showing === this.showing)));
    this.isRunning.value = true;
    this.shown.value = blankChart(rules);
    await this.ports.whenWatchable();
    if (!(await goesOnAfter(TITLE_MS))) return;
    for (const report of reports) {
      const [beats, after] = [beatsAt(pace, report), withReport(this.shown.peek(), report)];
      for (const beat of beats) {
        const isLast = beat === beats.at(-1);
        if (isLast) this.shown.value = after;
        else if (beat.answer) this.shown.value = withAnswer(this.shown.peek(), beat.answer);
        if (beat.cue) this.give(beat.cue);
        if (!(await goesOnAfter(isLast && report === reports.at(-1) ? PACE.sunk : beat.ms))) return;
      }
    }
    this.skip();
  }

  skip(): void {
    this.showing += 1;
    this.shown.value = this.whole;
    this.isRunning.value = false;
  }

  /** On the LED board, a shot is the press of its column's button. */
  private give(cue: Cue): void {
    const { cues } = this.ports;
    if (this.show.scene === 'film') cues.emit(cue);
    else if (cue.type === 'impact') {
      const button = positionOf(this.rules.size, cue.answer.cell).col;
      cues.emit({ type: 'press', button, delay: 0, answer: cue.answer, result: null });
    }
  }
}
