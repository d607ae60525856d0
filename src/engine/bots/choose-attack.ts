import { type Attack, shellAt } from '../board/attacks.ts';
import type { Fleet } from '../board/ships.ts';
import type { Chart } from '../board/shot-chart.ts';
import { type Random, randomFor } from '../random.ts';
import { admiral, trustedBiases } from './admiral.ts';
import { bestAttack, scoreAttacks } from './admiral-weapons.ts';
import { cadet, cadetWeapon } from './cadet.ts';
import { captain, captainWeapon } from './captain.ts';
import type { Computer, Level } from './levels.ts';
import { oneByOne, spreadSalvo } from './salvo.ts';

type Shooter = (chart: Chart, shells: number, random: Random, memory: readonly Fleet[]) => Attack;

const SHOOTERS: Record<Level, Shooter> = {
  cadet: (chart, shells, random) =>
    cadetWeapon(chart, random) ?? {
      type: 'fire',
      cells: oneByOne(chart, shells, (next) => cadet(next, random)),
    },
  captain: (chart, shells, random) =>
    captainWeapon(chart, random, shells) ?? {
      type: 'fire',
      cells: oneByOne(chart, shells, (next) => captain(next, random)),
    },
  admiral: (chart, shells, random, memory) =>
    bestAttack(chart, scoreAttacks(chart, random), shells, random) ??
    (shells === 1
      ? shellAt(admiral(chart, random, memory))
      : { type: 'fire', cells: spreadSalvo(chart, shells, random, trustedBiases(chart, memory)) }),
};

/** The computer's move. It depends only on these arguments, so the computer cannot cheat and a game replays. */
export function chooseAttack({ level, seed, memory = [] }: Computer, chart: Chart, shells: number): Attack {
  return SHOOTERS[level](chart, shells, randomFor(seed, `shot ${chart.reports.length}`), memory);
}
