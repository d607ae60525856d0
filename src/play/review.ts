import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Cell } from '../engine/cells.ts';
import type { Chart } from '../engine/chart.ts';
import { type DeviceView, LED_RULES, viewOfDevice } from '../engine/device.ts';
import type { PlayedRecord } from '../engine/game.ts';
import { replayLed } from '../engine/led-record.ts';
import type { Side } from '../engine/match.ts';
import type { Odds } from '../engine/odds/odds.ts';
import { replay } from '../engine/record.ts';
import { expectOk, required } from '../engine/result.ts';
import { bestOf, chartsLeadingTo, judge, openChances, type Verdict } from '../engine/review.ts';
import { RULE_SETS, type Rules } from '../engine/rules.ts';
import type { BoardView } from '../engine/view.ts';
import type { Waters } from '../engine/waters.ts';
import type { Heat, Show } from './staging.ts';
import type { Think } from './thinker.ts';

/** A finished game, looked at shot by shot. It opens at once, and the odds fill in as they are worked out. */
export class Review {
  readonly activity = 'review';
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

  constructor(
    readonly record: PlayedRecord,
    think: Think,
    /** The link that a friend's game came in. Such a game is not stored. */
    readonly link?: string,
  ) {
    if (record.kind === 'led') {
      const upTo = (step: number): DeviceView =>
        viewOfDevice(expectOk(replayLed({ ...record, shots: record.shots.slice(0, step) })));
      this.rules = LED_RULES;
      this.targets = [expectOk(replayLed(record)).waters];
      this.show = {
        scene: 'led',
        subject: { view: computed(() => upTo(this.step.value)), heat: this.heat, aim: this.aim },
      };
    } else {
      this.rules = RULE_SETS[record.rules];
      this.targets = expectOk(replay(record)).targets;
      this.show = { scene: 'review', subject: this };
    }
    this.charts = this.targets.map(({ chart }) => chartsLeadingTo(chart));
    void this.analyse(think);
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
  private async analyse(think: Think): Promise<void> {
    while (!this.isClosed) {
      const nextOf = (side: number): Chart | undefined =>
        this.charts[side]?.[this.odds.peek()[side]?.length ?? 0];
      const side = nextOf(this.side.peek()) ? this.side.peek() : 1 - this.side.peek();
      const chart = nextOf(side);
      if (!chart) return;
      const odds = await think('oddsOf', chart);
      this.odds.value = this.odds.peek().map((known, each) => (each === side ? [...known, odds] : known));
    }
  }
}
