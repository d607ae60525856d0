import type { Cell } from '../cells.ts';
import type { Chart } from '../chart.ts';
import { type Random, randomFor } from '../random.ts';
import type { Fleet } from '../ships.ts';
import { captain } from './captain.ts';

type Shooter = (chart: Chart, random: Random) => Cell;

const SHOOTERS = { captain } satisfies Record<string, Shooter>;

export type Level = keyof typeof SHOOTERS;
export const LEVELS = Object.keys(SHOOTERS) as Level[];

export interface ComputerSeat {
  readonly kind: 'computer';
  readonly level: Level;
  readonly seed: string;
  /** Where this player hid ships in earlier games under these rules, oldest first. */
  readonly memory?: readonly Fleet[];
}

/** The computer's move: a pure function of its seat and its own chart, so it cannot peek and always replays. */
export function chooseShot(seat: ComputerSeat, chart: Chart): Cell {
  return SHOOTERS[seat.level](chart, randomFor(seat.seed, `shot ${chart.answers.length}`));
}
