import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import { positionOf } from '../../engine/board/cells.ts';
import type { Rules } from '../../engine/board/rules.ts';
import { withAnswer } from '../../engine/board/shot-chart.ts';
import { isLedRules, ledBoardView } from '../../engine/led/led-board.ts';
import type { Match } from '../../engine/match/match.ts';
import {
  type BoardId,
  blankView,
  type MatchView,
  type SeenTurn,
  seenEvents,
  seenTerms,
  viewAfter,
  withChart,
} from '../../engine/match/view.ts';
import { required } from '../../engine/result.ts';
import { sum } from '../../engine/sum.ts';
import { type Aids, type LedDisplay, NO_AIDS, ringAt, withRing } from '../aids/aids.ts';
import type { Cue } from '../cues.ts';
import type { GameServices } from '../game-source.ts';
import { stepsOf } from '../playback/attack-steps.ts';
import { PACES, type Pace, Pauses } from '../playback/pace.ts';

interface Ports extends Pick<GameServices, 'cues' | 'timer'> {
  /** Resolves when the canvas is ready, or is no longer worth waiting for. */
  readonly whenCanvasReady?: () => Promise<void>;
}

/** A long game is sped up to take no longer than this. */
const MAX_HUNT_MS = 14_000;
const MAX_DUEL_MS = 45_000;
/** The time to take in the fleets before the first shot. */
const OPENING_MS = 1400;
const PACE: Pace = { ...PACES.normal, water: 520, hit: 750 };

function paceOf({ rules, log, own }: MatchView, maxMs = own ? MAX_DUEL_MS : MAX_HUNT_MS): Pace {
  const length = sum(log.flatMap((turn) => stepsOf(rules, turn, PACE, false).map(({ ms }) => ms)));
  const speed = Math.max(1, length / maxMs);
  const faster = Object.entries(PACE).map(([name, ms]) => [name, ms / speed]);
  return { ...PACE, ...Object.fromEntries(faster) };
}

/** Side 0's view before each attack and at the end, with the other fleet in plain sight throughout. */
function viewsOf(match: Match): MatchView[] {
  const ships = match.boards[1]?.fleet ?? [];
  const views: MatchView[] = [];
  let view = blankView(seenTerms(match, 0));
  for (const event of seenEvents(match, 0)) {
    view = viewAfter(view, event);
    views[view.turn] = { ...view, opponent: { ...view.opponent, ships } };
  }
  return views;
}

/** The ring of the latest ping, if it was fired at this board. */
export function latestRingOn(view: MatchView, board: BoardId): Aids {
  const chart = view[board]?.chart;
  const isLatest = !view.outcome && view.log.at(-1)?.board === board;
  return chart && isLatest ? withRing(NO_AIDS, chart, ringAt(chart, null, false), false) : NO_AIDS;
}

/** A finished game, played back with its effects. It can be paused, and moved to any turn. */
export class Replay {
  readonly kind = 'other';
  readonly rules: Rules;
  readonly end: MatchView;
  /** The number of attacks that have been launched. It starts at the end. */
  readonly turn: Signal<number>;
  readonly view: Signal<MatchView>;
  readonly isPlaying = signal(false);
  readonly isAtEnd: ReadonlySignal<boolean> = computed(
    () => !this.isPlaying.value && this.view.value === this.end,
  );
  readonly aids: Readonly<Record<BoardId, ReadonlySignal<Aids>>> = {
    own: computed(() => latestRingOn(this.view.value, 'own')),
    opponent: computed(() => latestRingOn(this.view.value, 'opponent')),
  };
  readonly led: LedDisplay | undefined;
  private readonly views: readonly MatchView[];
  private readonly pace: Pace;
  /** Each run has its own pauses. A run stops as soon as they are no longer the current ones. */
  private pauses: Pauses | undefined;

  constructor(
    match: Match,
    private readonly ports: Ports,
    maxMs?: number,
  ) {
    this.rules = match.rules;
    this.views = viewsOf(match);
    this.end = required(this.views.at(-1), 'final view');
    this.turn = signal(this.end.turn);
    this.view = signal(this.end);
    this.pace = paceOf(this.end, maxMs);
    const view = computed(() => ({
      ...ledBoardView(this.view.value.opponent, this.view.value.outcome, null),
      missed: this.end.opponent.ships,
    }));
    this.led = isLedRules(match.rules) ? { view, aids: this.aids.opponent, aim: signal(null) } : undefined;
  }

  /** Goes on from the current turn, or from the start if that is the last. */
  async play(): Promise<void> {
    const { timer, whenCanvasReady } = this.ports;
    const pauses = new Pauses(timer, () => !this.isPlaying.peek());
    const isCurrent = (): boolean => this.pauses === pauses;
    batch(() => {
      this.seek(this.turn.peek() === this.end.turn ? 0 : this.turn.peek());
      this.pauses = pauses;
      this.isPlaying.value = true;
    });
    await whenCanvasReady?.();
    if (this.turn.peek() === 0) await pauses.skippable(OPENING_MS);
    for (const turn of this.end.log.slice(this.turn.peek())) {
      if (!isCurrent() || !this.isPlaying.peek()) return;
      await this.showTurn(turn, pauses, isCurrent);
    }
    if (isCurrent()) this.isPlaying.value = false;
  }

  /** An attack that is in the air lands at once. */
  pause(): void {
    this.isPlaying.value = false;
    this.pauses?.skip();
  }

  /** Pauses, and shows the position after so many attacks. */
  seek(turn: number): void {
    const view = required(this.views[turn], 'turn');
    batch(() => {
      this.close();
      this.turn.value = turn;
      this.view.value = view;
    });
  }

  close(): void {
    this.pause();
    this.pauses = undefined;
  }

  private async showTurn(turn: SeenTurn, pauses: Pauses, isCurrent: () => boolean): Promise<void> {
    const after = required(this.views[++this.turn.value], 'turn');
    const steps = stepsOf(this.rules, turn, this.pace, false);
    for (const step of steps) {
      const { answer, cue, ms } = step;
      if (!isCurrent()) return;
      if (step === steps.at(-1)) this.view.value = after;
      else if (answer)
        this.view.value = withChart(this.view.peek(), turn.board, (chart) => withAnswer(chart, answer));
      if (cue) this.emit(cue);
      await pauses.skippable(ms);
    }
  }

  /** On the LED board each shot is a button press. */
  private emit(cue: Cue): void {
    const { cues } = this.ports;
    if (!this.led) cues.emit(cue);
    else if (cue.type === 'impact') {
      const button = positionOf(this.rules.size, cue.answer.cell).col;
      cues.emit({ type: 'press', button, delay: 0, answer: cue.answer, result: null });
    }
  }
}
