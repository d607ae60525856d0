import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { type JudgedShot, momentsIn } from '../engine/advice/reckoning.ts';
import { judge } from '../engine/advice/verdicts.ts';
import { isLedRules, ledBoardView } from '../engine/led/led-board.ts';
import { isAssisted, type Match, SIDES, type Side } from '../engine/match/match.ts';
import type { BoardView } from '../engine/match/view.ts';
import { required } from '../engine/result.ts';
import type { Cell } from '../engine/sea/cells.ts';
import { type Chart, chartsLeadingTo } from '../engine/sea/chart.ts';
import type { Rules } from '../engine/sea/rules.ts';
import type { Waters } from '../engine/sea/waters.ts';
import { type Aids, aidsFor, lastingAids, NO_AIDS } from './aids.ts';
import type { Analyse } from './analyse.ts';
import { Lesson } from './lesson.ts';
import type { Show } from './scene-request.ts';

/** A finished game: its key moments, or shot by shot. It opens at once, and verdicts fill in as they are made. */
export class Review {
  readonly kind = 'review';
  readonly rules: Rules;
  readonly side = signal<Side>(0);
  readonly showsEveryShot = signal(false);
  /** By side, the waters that it fired at. */
  readonly targets: readonly Waters[];
  readonly show: Show;

  private readonly charts: readonly (readonly Chart[])[];
  private readonly judged = SIDES.map(() => signal<readonly JudgedShot[]>([]));
  private readonly lessons = SIDES.map(() => signal<Lesson | null>(null));
  private readonly sought = signal(0);
  private isClosed = false;

  readonly shotCount = computed(() => this.targets[this.side.value]?.chart.answers.length ?? 0);
  readonly verdicts = computed(() => this.judged[this.side.value]?.value ?? []);
  readonly isAssisted = computed(() => isAssisted(this.match, this.side.value));
  /** The lesson on show. There is none until every shot is judged, nor in a game without a mistake. */
  readonly lesson = computed(() =>
    this.showsEveryShot.value ? null : (this.lessons[this.side.value]?.value ?? null),
  );

  /** The shot about to be fired, from 0. One past the last shot is the final position. */
  readonly step: ReadonlySignal<number> = computed(() =>
    this.showsEveryShot.value
      ? Math.min(this.sought.value, this.shotCount.value)
      : (this.lesson.value?.moment.value.step ?? this.shotCount.value),
  );
  readonly answer = computed(() => this.targets[this.side.value]?.chart.answers[this.step.value]);
  readonly aim: ReadonlySignal<Cell | null> = computed(
    () => (this.lesson.value?.attempt.value ?? this.answer.value)?.cell ?? null,
  );

  /** The ships show only on the final position, as they did to the shooter. */
  readonly board: ReadonlySignal<BoardView> = computed(() => ({
    chart: required(this.charts[this.side.value]?.[this.step.value], 'chart'),
    ships: this.answer.value ? [] : (this.targets[this.side.value]?.fleet ?? []),
  }));

  readonly aids: ReadonlySignal<Aids> = computed(() => {
    if (this.lesson.value) return this.lesson.value.aids.value;
    const [{ chart }, verdict] = [this.board.value, this.verdicts.value[this.step.value]];
    if (!verdict) return this.answer.value ? lastingAids(chart) : NO_AIDS;
    return aidsFor(chart, verdict);
  });

  constructor(
    private readonly match: Match,
    analyse: Analyse,
    side: Side = 0,
  ) {
    this.rules = match.rules;
    this.side.value = side;
    this.targets = match.waters.filter((waters) => waters !== null).toReversed();
    this.charts = this.targets.map(({ chart }) => chartsLeadingTo(chart));
    const outcome = match.winner === 0 ? 'victory' : 'defeat';
    const view = computed(() => ledBoardView(this.board.value, this.answer.value ? null : outcome, null));
    this.show = isLedRules(match.rules)
      ? { scene: 'led', subject: { view, aids: this.aids, aim: this.aim } }
      : { scene: 'review', subject: this };
    void this.judgeAll(analyse);
  }

  seek(step: number): void {
    this.sought.value = Math.max(0, Math.min(step, this.shotCount.value));
  }

  /** The scrubber starts at the position on show. */
  toggleEveryShot(): void {
    batch(() => {
      this.sought.value = this.step.value;
      this.showsEveryShot.value = !this.showsEveryShot.value;
    });
  }

  close(): void {
    this.isClosed = true;
  }

  private nextShotOf(side: number): Pick<JudgedShot, 'step' | 'answer'> | undefined {
    const step = this.judged[side]?.peek().length ?? 0;
    const answer = this.targets[side]?.chart.answers[step];
    return answer && { step, answer };
  }

  /** One shot at a time, and the side on show first. */
  private async judgeAll(analyse: Analyse): Promise<void> {
    while (!this.isClosed) {
      const side = this.nextShotOf(this.side.peek()) ? this.side.peek() : 1 - this.side.peek();
      const [shot, charts, judged] = [this.nextShotOf(side), this.charts[side], this.judged[side]];
      if (!shot || !charts || !judged) return;
      const chart = required(charts[shot.step], 'chart');
      const verdict = judge(chart, await analyse('hintFor', chart), shot.answer.cell);
      batch(() => {
        judged.value = [...judged.peek(), { ...verdict, ...shot }];
        const moments = this.nextShotOf(side) ? [] : momentsIn(judged.peek());
        if (moments.length > 0) required(this.lessons[side], 'side').value = new Lesson(moments, charts);
      });
    }
  }
}
