import { type Random, randomFor } from '../random.ts';
import type { Cell } from '../sea/cells.ts';
import type { Chart } from '../sea/chart.ts';
import type { Fleet } from '../sea/ships.ts';
import { admiral } from './admiral.ts';
import { cadet } from './cadet.ts';
import { captain } from './captain.ts';
import type { Computer, Level } from './computer.ts';

type Shooter = (chart: Chart, random: Random, memory: readonly Fleet[]) => Cell;

const SHOOTERS: Record<Level, Shooter> = { cadet, captain, admiral };

/** The computer's move: a pure function of its seat and its own chart, so it cannot peek and always replays. */
export function chooseShot({ level, seed, memory = [] }: Computer, chart: Chart): Cell {
  return SHOOTERS[level](chart, randomFor(seed, `shot ${chart.answers.length}`), memory);
}
