import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { type JudgedShot, keyMomentsIn } from '../../engine/advice/review-summary.ts';
import { judgeAttack } from '../../engine/advice/verdicts.ts';
import type { Analyse } from '../../engine/analysis-types.ts';
import { attackIn, cellsOf, isOneShell } from '../../engine/board/attacks.ts';
import type { BoardState } from '../../engine/board/board-state.ts';
import type { Cell } from '../../engine/board/cells.ts';
import type { Rules } from '../../engine/board/rules.ts';
import { type Chart, chartsLeadingTo } from '../../engine/board/shot-chart.ts';
import { isLedRules, ledBoardView } from '../../engine/led/led-board.ts';
import { isAssisted, type Match, SIDES, type Side } from '../../engine/match/match.ts';
import {
  type BoardView,
  blankView,
  seenEvents,
  seenTerms,
  shellsOf,
  turnIn,
  viewAfter,
} from '../../engine/match/view.ts';
import { required } from '../../engine/result.ts';
import { type Aids, aidsFor, type LedDisplay, NO_AIDS, persistentAids } from '../aids/aids.ts';
import { KeyMoments } from './key-moments.ts';

/** The number of shells that a side had on each of its turns, even if it used a weapon instead. */
function shellsByTurn(match: Match, side: Side): number[] {
  let view = blankView(seenTerms(match, side));
  return seenEvents(match, side).flatMap((event) => {
    const shells = turnIn(event)?.board === 'opponent' ? [shellsOf(view)] : [];
    view = viewAfter(view, event);
    return shells;
  });
}

/** Reviews a finished game by key moments or shot by shot. It opens at once, and verdicts fill in as they arrive. */
export class Review {
  readonly kind = 'other';
  readonly rules: Rules;
  readonly side = signal<Side>(0);
  readonly showsEveryShot = signal(false);
  /** The board that each side fired at. */
  readonly targets: readonly BoardState[];
  readonly led: LedDisplay | undefined;

  private readonly charts: readonly (readonly Chart[])[];
  private readonly judged = SIDES.map(() => signal<readonly JudgedShot[]>([]));
  private readonly keyMomentsBySide = SIDES.map(() => signal<KeyMoments | null>(null));
  private readonly seekStep = signal(0);
  private isClosed = false;

  readonly shotCount = computed(() => this.targets[this.side.value]?.chart.reports.length ?? 0);
  readonly verdicts = computed(() => this.judged[this.side.value]?.value ?? []);
  readonly isAssisted = computed(() => isAssisted(this.match, this.side.value));
  /** Null until every shot is graded, and in a game without a mistake. */
  readonly keyMoments = computed(() =>
    this.showsEveryShot.value ? null : (this.keyMomentsBySide[this.side.value]?.value ?? null),
  );

  /** The shot about to be fired, from 0. One past the last shot is the final position. */
  readonly step: ReadonlySignal<number> = computed(() =>
    this.showsEveryShot.value
      ? Math.min(this.seekStep.value, this.shotCount.value)
      : (this.keyMoments.value?.moment.value.step ?? this.shotCount.value),
  );
  readonly report = computed(() => this.targets[this.side.value]?.chart.reports[this.step.value]);
  private readonly attack = computed(
    () => this.keyMoments.value?.attempt.value?.attack ?? (this.report.value && attackIn(this.report.value)),
  );
  readonly aim: ReadonlySignal<Cell | null> = computed(() =>
    this.attack.value && isOneShell(this.attack.value) ? (this.marked.value[0] ?? null) : null,
  );
  readonly marked: ReadonlySignal<readonly Cell[]> = computed(() =>
    this.attack.value ? cellsOf(this.rules, this.attack.value) : [],
  );

  /** The ships show only on the final position, as they did to the shooter. */
  readonly board: ReadonlySignal<BoardView> = computed(() => ({
    chart: required(this.charts[this.side.value]?.[this.step.value], 'chart'),
    ships: this.report.value ? [] : (this.targets[this.side.value]?.fleet ?? []),
  }));

  readonly aids: ReadonlySignal<Aids> = computed(() => {
    if (this.keyMoments.value) return this.keyMoments.value.aids.value;
    const { chart } = this.board.value;
    const verdict = this.verdicts.value[this.step.value];
    if (!verdict) return this.report.value ? persistentAids(chart) : NO_AIDS;
    return aidsFor(chart, verdict);
  });

  constructor(
    private readonly match: Match,
    analyse: Analyse,
    side: Side = 0,
  ) {
    this.rules = match.rules;
    this.side.value = side;
    this.targets = match.boards.filter((board) => board !== null).toReversed();
    this.charts = this.targets.map(({ chart }) => chartsLeadingTo(chart));
    const outcome = match.winner === 0 ? 'victory' : 'defeat';
    const view = computed(() => ledBoardView(this.board.value, this.report.value ? null : outcome, null));
    this.led = isLedRules(match.rules) ? { view, aids: this.aids, aim: this.aim } : undefined;
    void this.judgeAll(analyse);
  }

  seek(step: number): void {
    this.seekStep.value = Math.max(0, Math.min(step, this.shotCount.value));
  }

  toggleEveryShot(): void {
    batch(() => {
      this.seekStep.value = this.step.value;
      this.showsEveryShot.value = !this.showsEveryShot.value;
    });
  }

  close(): void {
    this.isClosed = true;
  }

  private nextShotOf(side: number): Pick<JudgedShot, 'step' | 'report'> | undefined {
    const step = this.judged[side]?.peek().length ?? 0;
    const report = this.targets[side]?.chart.reports[step];
    return report && { step, report };
  }

  /** Grades one shot at a time, starting with the side that is on screen. */
  private async judgeAll(analyse: Analyse): Promise<void> {
    const shells = SIDES.map((side) => shellsByTurn(this.match, side));
    while (!this.isClosed) {
      const side = this.nextShotOf(this.side.peek()) ? this.side.peek() : 1 - this.side.peek();
      const shot = this.nextShotOf(side);
      const charts = this.charts[side];
      const judged = this.judged[side];
      if (!shot || !charts || !judged) return;
      const chart = required(charts[shot.step], 'chart');
      const hint = await analyse('hintFor', chart, shells[side]?.[shot.step]);
      const verdict = judgeAttack(chart, hint, attackIn(shot.report));
      batch(() => {
        judged.value = [...judged.peek(), { ...verdict, ...shot }];
        const moments = this.nextShotOf(side) ? [] : keyMomentsIn(judged.peek());
        if (moments.length > 0)
          required(this.keyMomentsBySide[side], 'side').value = new KeyMoments(moments, charts);
      });
    }
  }
}
