// The attacks that a side can make, and the checks on them. The checks use only that side's chart.
import type { Cell } from './cells.ts';
import { isWeapon, type Rules, shortFirstSalvo, WEAPONS } from './rules.ts';
import { claimedBy } from './ships.ts';
import { type Chart, cellsMarked, lengthsAfloat, type Report, stockLeft, sunkShips } from './shot-chart.ts';
import { everyUseOf, footprintOf, isAimedAtBoard, type WeaponUse } from './weapons.ts';

/** One shell, a salvo of shells, or a weapon. */
export type Attack = { readonly type: 'fire'; readonly cells: readonly Cell[] } | WeaponUse;

type CellRefusal = 'off-board' | 'on-land' | 'already-shot' | 'beside-wreck' | 'already-swept';
export type AttackRefusal = CellRefusal | 'wrong-count' | 'none-left' | 'nothing-in-reach';

export function shellAt(cell: Cell): Attack {
  return { type: 'fire', cells: [cell] };
}

export function isOneShell(attack: Attack): boolean {
  return attack.type === 'fire' && attack.cells.length === 1;
}

/** The cells that an attack is aimed at, including cells that are already known. */
export function cellsOf(rules: Rules, attack: Attack): readonly Cell[] {
  return attack.type === 'fire' ? attack.cells : footprintOf(rules, attack);
}

export function isAttack(type: string): type is Attack['type'] {
  return type === 'fire' || isWeapon(type);
}

export function attackIn({ weapon, answers }: Report): Attack {
  return weapon ?? { type: 'fire', cells: answers.map(({ cell }) => cell) };
}

/** The number of shells in a turn. `own` is the chart of the shooter's board. Without one, the salvo is full. */
export function shellsFor(target: Chart, own?: Chart): number {
  if (!target.rules.hasSalvo) return 1;
  const isFirstTurn = own?.reports.length === 0 && target.reports.length === 0;
  const ships = (own ? lengthsAfloat(own) : target.rules.fleet).length;
  const shells = (isFirstTurn ? shortFirstSalvo(target.rules) : undefined) ?? ships;
  return Math.min(shells, cellsMarked(target, 'unknown').length);
}

export function unknownUnder({ rules, marks }: Chart, use: WeaponUse): Cell[] {
  return footprintOf(rules, use).filter((cell) => marks[cell] === 'unknown');
}

/** Every use of a weapon in stock that would not be refused. */
export function usesLeft(chart: Chart): WeaponUse[] {
  const stock = stockLeft(chart);
  return WEAPONS.flatMap((weapon) => (stock[weapon] > 0 ? everyUseOf(chart.rules.size, weapon) : [])).filter(
    (use) => unknownUnder(chart, use).length > 0,
  );
}

export function refusalAt(chart: Chart, cell: Cell): CellRefusal | undefined {
  const { marks, rules } = chart;
  const mark = marks[cell];
  if (mark === undefined) return 'off-board';
  if (mark === 'unknown' || rules.allowsRepeats) return undefined;
  if (mark !== 'clear') return mark === 'land' ? 'on-land' : 'already-shot';
  return sunkShips(chart).some((ship) => claimedBy(rules, ship).includes(cell))
    ? 'beside-wreck'
    : 'already-swept';
}

export function refusalOf(chart: Chart, attack: Attack, shells: number): AttackRefusal | undefined {
  if (attack.type === 'fire') {
    const { cells } = attack;
    if (cells.length !== shells || new Set(cells).size !== shells) return 'wrong-count';
    return cells.map((cell) => refusalAt(chart, cell)).find(Boolean);
  }
  if (stockLeft(chart)[attack.type] === 0) return 'none-left';
  if (!isAimedAtBoard(chart.rules.size, attack)) return 'off-board';
  return unknownUnder(chart, attack).length === 0 ? 'nothing-in-reach' : undefined;
}
