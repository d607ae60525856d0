import { signal } from '@preact/signals-core';
import { type Cell, letterOfRow, type Position, positionOf } from '../engine/board/cells.ts';
import type { Rules } from '../engine/board/rules.ts';
import type { WeaponUse } from '../engine/board/weapons.ts';
import { isLedRules } from '../engine/led/led-board.ts';
import { words } from './words.ts';

/** Whether rows are named by letters. Like the language, this affects every text. */
export const hasRowLetters = signal(false);

export function nameOfPosition(position: Position): string {
  return hasRowLetters.value ? letterOfRow(position.row) + position.col : words.value.position(position);
}

/** The LED board's rows always have numbers, like its buttons. */
export function nameOfCell(rules: Rules, cell: Cell): string {
  return (isLedRules(rules) ? words.value.position : nameOfPosition)(positionOf(rules.size, cell));
}

export function nameOfUse(rules: Rules, use: WeaponUse): string {
  const { at, along, names, lines } = words.value.weapons;
  if (use.type !== 'torpedo') return at(names[use.type], nameOfCell(rules, use.cell));
  return along(
    `${lines[use.axis]} ${use.axis === 'row' && hasRowLetters.value ? letterOfRow(use.line) : use.line}`,
  );
}
