import { type Position, range } from './cells.ts';
import type { Rules } from './rules.ts';
import { type Berth, berthFault, type Fleet, positionsOf, shipAt } from './ships.ts';

/** A fleet that is being placed, with one slot for each ship, longest first. The placed ships are always legal. */
export type Draft = readonly (Berth | null)[];

/** A ship that the player is holding: its slot, and the index of the cell that it was picked up by. */
export interface Grip {
  readonly slot: number;
  readonly part: number;
}

export function emptyDraft(rules: Rules): Draft {
  return rules.fleet.map(() => null);
}

export function shipsOf(rules: Rules, draft: Draft, exceptSlot?: number): Fleet {
  return draft.flatMap((berth, slot) => (berth && slot !== exceptSlot ? [shipAt(rules.size, berth)] : []));
}

export function gripAt(draft: Draft, { row, col }: Position): Grip | null {
  for (const [slot, berth] of draft.entries()) {
    const part = berth ? positionsOf(berth).findIndex((each) => each.row === row && each.col === col) : -1;
    if (part >= 0) return { slot, part };
  }
  return null;
}

/** The berth whose cell at index `part` lies on the given position. */
export function berthHeldAt({ row, col }: Position, part: number, length: number, vertical: boolean): Berth {
  return { row: vertical ? row - part : row, col: vertical ? col : col - part, length, vertical };
}

export function slidOntoBoard(size: number, berth: Berth): Berth {
  const within = (line: number, extent: number): number => Math.max(1, Math.min(line, size - extent + 1));
  return {
    ...berth,
    row: within(berth.row, berth.vertical ? berth.length : 1),
    col: within(berth.col, berth.vertical ? 1 : berth.length),
  };
}

/** Rotates a berth by 90° around its cell `part`. If that is illegal, tries the nearest that crosses the old berth. */
export function rotatedBerth(rules: Rules, berth: Berth, part: number, others: Fleet): Berth {
  const turns = positionsOf(berth)
    .flatMap((pivot, along) =>
      range(berth.length).map((across) => ({
        berth: slidOntoBoard(rules.size, berthHeldAt(pivot, across, berth.length, !berth.vertical)),
        shift: Math.abs(along - part) * berth.length + Math.abs(across - part),
      })),
    )
    .sort((a, b) => a.shift - b.shift)
    .map((turn) => turn.berth);
  return turns.find((turn) => !berthFault(rules, turn, others)) ?? turns[0] ?? berth;
}
