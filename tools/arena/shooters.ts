import { hintFor } from '../../src/engine/advice/hint.ts';
import { type Attack, usesLeft } from '../../src/engine/board/attacks.ts';
import type { Cell } from '../../src/engine/board/cells.ts';
import type { Fleet } from '../../src/engine/board/ships.ts';
import { type Chart, cellsMarked } from '../../src/engine/board/shot-chart.ts';
import { followUpCells } from '../../src/engine/bots/cells-next-to-hits.ts';
import { chooseAttack } from '../../src/engine/bots/choose-attack.ts';
import { LEVELS } from '../../src/engine/bots/levels.ts';
import { oneByOne } from '../../src/engine/bots/salvo.ts';
import { randomFor } from '../../src/engine/random.ts';

export type Shooter = (chart: Chart, shells: number) => Attack;

/**
 * The computer's levels, and three simulated people to compare them with. `random` spends any weapons at
 * random, and then taps at random. `finisher`, the careless player, also finishes off a ship that it has hit.
 * `hints` does whatever Hint says.
 */
export const SHOOTER_NAMES = [...LEVELS, 'random', 'finisher', 'hints'] as const;
export type ShooterName = (typeof SHOOTER_NAMES)[number];

/** A shooter for one game. */
export function shooterFor(name: ShooterName, seed: string, memory: readonly Fleet[] = []): Shooter {
  if (name === 'hints') return (chart, shells) => hintFor(chart, shells).attack;
  if (name !== 'random' && name !== 'finisher')
    return (chart, shells) => chooseAttack({ kind: 'computer', level: name, seed, memory }, chart, shells);
  const random = randomFor(seed, 'taps');
  const finishing = (chart: Chart): Cell[] => (name === 'finisher' ? followUpCells(chart) : []);
  const tap = (chart: Chart): Cell =>
    random.pick([finishing(chart), cellsMarked(chart, 'unknown')].find((cells) => cells.length > 0) ?? []);
  return (chart, shells) => {
    const uses = finishing(chart).length > 0 ? [] : usesLeft(chart);
    if (uses.length === 0) return { type: 'fire', cells: oneByOne(chart, shells, tap) };
    const weapon = random.pick([...new Set(uses.map(({ type }) => type))]);
    return random.pick(uses.filter(({ type }) => type === weapon));
  };
}
