import { signal } from '@preact/signals-core';
import { isLedRules } from '../engine/led/led-board.ts';
import { type Cell, letterOfRow, type Position, positionOf } from '../engine/sea/cells.ts';
import type { Rules } from '../engine/sea/rules.ts';
import type { WeaponUse } from '../engine/sea/weapons.ts';
import { words } from './words.ts';

/** Like the language, this changes how everything is worded. */
export const hasRowLetters = signal(false);

export function nameOfPosition(position: Position): string {
  return hasRowLetters.value ? letterOfRow(position.row) + position.col : words.value.position(position);
}

/** A cell in a sentence. The LED board's rows are numbered for good, like its buttons. */
export function nameOfCell(rules: Rules, cell: Cell): string {
  return (isLedRules(rules) ? words.value.position : nameOfPosition)(positionOf(rules.size, cell));
}

/** A weapon and its target in a sentence. */
export function nameOfUse(rules: Rules, use: WeaponUse): string {
  const { at, along, names, lines } = words.value.weapons;
  if (use.type !== 'torpedo') return at(names[use.type], nameOfCell(rules, use.cell));
  return along(
    `${lines[use.axis]} ${use.axis === 'row' && hasRowLetters.value ? letterOfRow(use.line) : use.line}`,
  );
}
