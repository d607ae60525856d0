import { dequal } from 'dequal/lite';
import type { Rules } from '../board/rules.ts';
import type { Fleet } from '../board/ships.ts';
import { type Chart, fleetCellCount, hitCount } from '../board/shot-chart.ts';
import type { BoardView, Outcome } from '../match/view.ts';

/** 19 is the smallest limit with which perfect play wins every layout. */
export const LED_LIMITS = { easy: 22, normal: 19, hard: 16 } as const;
export const LED_LIMIT_RANGE = { min: 6, max: 25 } as const;

/** A game on the LED board is a hunt under these rules. Each attempt is one turn. */
export const LED_RULES = {
  size: 5,
  fleet: [2, 2, 1, 1],
  shipsMayTouch: false,
  hidesSinkings: true,
  allowsRepeats: true,
  turnLimit: LED_LIMITS.normal,
} as const satisfies Rules;

export function ledRules(limit: number): Rules {
  return { ...LED_RULES, turnLimit: limit };
}

export function isLedRules(rules: Rules): boolean {
  const limit = rules.turnLimit ?? 0;
  return limit >= LED_LIMIT_RANGE.min && limit <= LED_LIMIT_RANGE.max && dequal(rules, ledRules(limit));
}

export type Light = 'off' | 'red' | 'blue';

/** What the LED board shows: its 26 LEDs, and other facts that give no submarine away. */
export interface LedBoardView {
  readonly leds: readonly Light[];
  readonly statusLed: Light;
  /** The chip's memory: 0 for water, 1 for a submarine, 2 for a hit. Null for a cell that is still secret. */
  readonly memory: readonly (0 | 1 | 2 | null)[];
  /** The row chosen by the first button press, while the board waits for the column. */
  readonly row: number | null;
  readonly limit: number;
  readonly attemptsLeft: number;
  readonly cellsLeft: number;
  readonly chart: Chart;
  readonly outcome: Outcome | null;
  /** After a lost game, the submarines that were not completely found. */
  readonly missed: Fleet;
}

export function ledBoardView(
  { chart, ships }: BoardView,
  outcome: Outcome | null,
  row: number | null,
): LedBoardView {
  const limit = chart.rules.turnLimit ?? LED_LIMITS.normal;
  const leds = chart.marks.map((mark) => (mark === 'hit' ? 'red' : mark === 'water' ? 'blue' : 'off'));
  const submarines = ships.flat();
  return {
    leds,
    statusLed: outcome === null ? 'off' : outcome === 'victory' ? 'blue' : 'red',
    memory: leds.map((light, cell) => {
      if (light === 'off' && ships.length === 0) return null;
      return light === 'red' ? 2 : submarines.includes(cell) ? 1 : 0;
    }),
    row,
    limit,
    attemptsLeft: limit - chart.answers.length,
    cellsLeft: fleetCellCount(chart.rules) - hitCount(chart),
    chart,
    outcome,
    missed: outcome ? ships.filter((ship) => ship.some((cell) => leds[cell] === 'off')) : [],
  };
}
