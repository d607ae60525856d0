import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';

import { isLedRules, ledBoardView } from '../engine/led/led-board.ts';
import { isAssisted, type Match } from '../engine/match/match.ts';
import { contestOf } from '../engine/match/score.ts';
import type { BoardView } from '../engine/match/view.ts';
import { required } from '../engine/result.ts';
import { positionOf } from '../engine/sea/cells.ts';
import { type Answer, type Chart, chartsLeadingTo } from '../engine/sea/chart.ts';
import type { Rules } from '../engine/sea/rules.ts';
import { type Aids, NO_AIDS, ringAt, withRing } from './aids.ts';
import type { Cues } from './cues.ts';
import { PACES, type Timer } from './pace.ts';
import type { Show } from './scene-request.ts';

export interface FilmPorts {
  readonly cues: Cues;
  readonly timer: Timer;
  /** Resolves once there is a picture to watch, or none worth waiting for. */
  readonly whenWatchable: () => Promise<void>;
}

/** A long hunt is sped up to take no longer than this. */
const LONGEST_MS = 14_000;
const TITLE_MS = 1400;
const HOLD_MS = { water: 520, hit: 750, sunk: 1200 } as const;

/** A finished hunt, played back over the fleet that it was after. */
export class Film {
  readonly kind = 'film';
  readonly rules: Rules;
  readonly show: Show;
  /** The hunter sank the whole fleet. */
  readonly isSunk: boolean;
  readonly isAssisted: boolean;
  readonly winner: ReturnType<typeof contestOf>;
  readonly isRunning = signal(false);
  readonly board: ReadonlySignal<BoardView>;
  readonly aids: ReadonlySignal<Aids> = computed(() => {
    const { chart } = this.board.value;
    return this.isRunning.value ? withRing(NO_AIDS, chart, ringAt(chart, null, false), false) : NO_AIDS;
  });
  private readonly charts: readonly Chart[];
  private readonly shown: Signal<number>;
  /** Counts the starts and stops, so that a showing that was cut short knows it. */
  private showing = 0;

  /** It stands at its end until it is played. */
  constructor(
    match: Match,
    par: number,
    private readonly ports: FilmPorts,
  ) {
    const { rules, waters, winner } = match;
    const { fleet, chart } = required(waters[1], 'hidden fleet');
    this.rules = rules;
    this.isSunk = winner === 0;
    this.winner = contestOf(match, par);
    this.isAssisted = isAssisted(match, 0);
    this.charts = chartsLeadingTo(chart);
    this.shown = signal(chart.answers.length);
    this.board = computed(() => ({ chart: this.charts[this.shown.value] ?? chart, ships: fleet }));
    const outcome = this.isSunk ? 'victory' : 'defeat';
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
    const answers = this.charts.at(-1)?.answers ?? [];
    const { flight } = PACES.normal;
    const haste = Math.max(
      1,
      answers.reduce((ms, { result }) => ms + flight + HOLD_MS[result], 0) / LONGEST_MS,
    );
    const goesOnAfter = (ms: number): Promise<boolean> =>
      new Promise((resolve) => this.ports.timer(ms, () => resolve(showing === this.showing)));
    this.isRunning.value = true;
    this.shown.value = 0;
    await this.ports.whenWatchable();
    if (!(await goesOnAfter(TITLE_MS))) return;
    for (const answer of answers) {
      if (this.show.scene === 'film')
        this.ports.cues.emit({ type: 'launch', board: 'own', cell: answer.cell, ms: flight / haste });
      if (!(await goesOnAfter(flight / haste))) return;
      this.shown.value += 1;
      this.land(answer);
      if (!(await goesOnAfter(answer === answers.at(-1) ? HOLD_MS.sunk : HOLD_MS[answer.result] / haste)))
        return;
    }
    this.skip();
  }

  skip(): void {
    this.showing += 1;
    this.shown.value = this.charts.length - 1;
    this.isRunning.value = false;
  }

  private land(answer: Answer): void {
    const button = positionOf(this.rules.size, answer.cell).col;
    this.ports.cues.emit(
      this.show.scene === 'film'
        ? { type: 'impact', board: 'own', answer, isLast: false }
        : { type: 'press', button, delay: 0, answer, outcome: null },
    );
  }
}
