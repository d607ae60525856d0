import { LEVELS } from '../../src/engine/bots/computer.ts';
import { finishingCells } from '../../src/engine/bots/finishing.ts';
import { chooseShot } from '../../src/engine/bots/levels.ts';
import { randomFor } from '../../src/engine/random.ts';
import type { Cell } from '../../src/engine/sea/cells.ts';
import { type Chart, cellsMarked } from '../../src/engine/sea/chart.ts';
import type { Fleet } from '../../src/engine/sea/ships.ts';

export type Shooter = (chart: Chart) => Cell;

/** The levels, and two people to measure them by: one taps at random, the other also finishes a hit ship. */
export const SHOOTER_NAMES = [...LEVELS, 'random', 'finisher'] as const;
export type ShooterName = (typeof SHOOTER_NAMES)[number];

/** A shooter for one game. */
export function shooterFor(name: ShooterName, seed: string, memory: readonly Fleet[] = []): Shooter {
  if (name !== 'random' && name !== 'finisher') {
    return (chart) => chooseShot({ kind: 'computer', level: name, seed, memory }, chart);
  }
  const random = randomFor(seed, 'taps');
  return (chart) => {
    const finishing = name === 'finisher' ? finishingCells(chart) : [];
    return random.pick(finishing.length > 0 ? finishing : cellsMarked(chart, 'unknown'));
  };
}
