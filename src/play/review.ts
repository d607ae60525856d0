import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { isLedRules, ledBoardView } from '../engine/led/led-board.ts';
import { countActions, type Match, type Side } from '../engine/match/match.ts';
import type { BoardView } from '../engine/match/view.ts';
import type { Odds } from '../engine/odds/odds.ts';
import { bestOf, chartsLeadingTo, judge, openChances, type Verdict } from '../engine/odds/verdicts.ts';
import { required } from '../engine/result.ts';
import type { Cell } from '../engine/sea/cells.ts';
import type { Chart } from '../engine/sea/chart.ts';
import type { Rules } from '../engine/sea/rules.ts';
import type { Waters } from '../engine/sea/waters.ts';
import type { Analyse } from './analyse.ts';
import type { Heat, Show } from './scene-request.ts';

/** A finished game, looked at shot by shot. It opens at once, and the odds fill in as they are worked out. */
export class Review {
  readonly kind = 'review';
  readonly rules: Rules;
  readonly side = signal<Side>(0);
  /** The shot about to be fired, from 0. One past the last shot is the final position. */
  readonly step = signal(0);
  /** By side, the waters that it fired at. */
  readonly targets: readonly Waters[];
  readonly show: Show;

  private readonly charts: readonly (readonly Chart[])[];
  /** By side, the odds on each chart, as far as they are known. */
  private readonly odds = signal<readonly (readonly Odds[])[]>([[], []]);
  private readonly chart = computed(() => required(this.charts[this.side.value]?.[this.step.value], 'chart'));
  private isClosed = false;

  readonly shotCount = computed(() => this.targets[this.side.value]?.chart.answers.length ?? 0);
  readonly answer = computed(() => this.targets[this.side.value]?.chart.answers[this.step.value]);
  readonly aim: ReadonlySignal<Cell | null> = computed(() => this.answer.value?.cell ?? null);

  readonly verdicts: ReadonlySignal<readonly Verdict[]> = computed(() => {
    const [charts = [], odds = []] = [this.charts[this.side.value], this.odds.value[this.side.value]];
    return charts.flatMap((chart, index) => {
      const [answer, before, after] = [charts[index + 1]?.answers.at(-1), odds[index], odds[index + 1]];
      return answer && before && after ? [judge(chart, answer, before, after)] : [];
    });
  });

  private readonly oddsNow = computed(
    () => this.answer.value && this.odds.value[this.side.value]?.[this.step.value],
  );

  readonly heat: ReadonlySignal<Heat | null> = computed(() => {
    const [answer, odds] = [this.answer.value, this.oddsNow.value];
    if (!answer || !odds) return null;
    const chances = openChances(this.chart.value, odds.chances);
    return { chances, best: bestOf(chances, answer.cell).cell };
  });

  /** The ships show only on the final position, as they did to the shooter. */
  readonly board: ReadonlySignal<BoardView> = computed(() => ({
    chart: this.chart.value,
    ships: this.answer.value ? [] : (this.targets[this.side.value]?.fleet ?? []),
  }));

  readonly isAssisted = computed(() => countActions(this.match, this.side.value, 'hint') > 0);

  constructor(
    private readonly match: Match,
    analyse: Analyse,
  ) {
    this.rules = match.rules;
    this.targets = match.waters.filter((waters) => waters !== null).toReversed();
    this.charts = this.targets.map(({ chart }) => chartsLeadingTo(chart));
    const outcome = match.winner === 0 ? 'victory' : 'defeat';
    const view = computed(() => ledBoardView(this.board.value, this.answer.value ? null : outcome, null));
    this.show = isLedRules(match.rules)
      ? { scene: 'led', subject: { view, heat: this.heat, aim: this.aim } }
      : { scene: 'review', subject: this };
    void this.workOutOdds(analyse);
  }

  seek(step: number): void {
    this.step.value = Math.max(0, Math.min(step, this.shotCount.value));
  }

  turnTo(side: Side): void {
    batch(() => {
      this.side.value = side;
      this.seek(this.step.value);
    });
  }

  close(): void {
    this.isClosed = true;
  }

  /** One chart at a time, and the side on show first. */
  private async workOutOdds(analyse: Analyse): Promise<void> {
    while (!this.isClosed) {
      const nextOf = (side: number): Chart | undefined =>
        this.charts[side]?.[this.odds.peek()[side]?.length ?? 0];
      const side = nextOf(this.side.peek()) ? this.side.peek() : 1 - this.side.peek();
      const chart = nextOf(side);
      if (!chart) return;
      const odds = await analyse('oddsOf', chart);
      this.odds.value = this.odds.peek().map((known, each) => (each === side ? [...known, odds] : known));
    }
  }
}
