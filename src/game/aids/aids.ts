import type { ReadonlySignal } from '@preact/signals-core';
import type { Hint } from '../../engine/advice/hint.ts';
import type { Clue } from '../../engine/advice/reasons.ts';
import { isGood, type Verdict } from '../../engine/advice/verdicts.ts';
import { cellsOf, isOneShell } from '../../engine/board/attacks.ts';
import type { Cell } from '../../engine/board/cells.ts';
import { type Chart, cellsMarked } from '../../engine/board/chart.ts';
import { cellsAtDistance, isInside, type Ring, ringsOf, ruledOut } from '../../engine/board/deductions.ts';
import type { LedBoardView } from '../../engine/led/led-board.ts';

/** By cell the chance of finding a ship, and the one cell to single out, unless the best is a salvo or a weapon. */
export interface Heat {
  readonly chances: readonly number[];
  readonly cell: Cell | null;
}

/** All that lies over a hidden board to help read it. The cells' labels and the canvas both show this one value. */
export interface Aids {
  /** Unknown cells that are shown to be empty. */
  readonly ruledOut: readonly Cell[];
  readonly pencilled: readonly Cell[];
  /** The rings that no known ship explains yet. A cell comes once for each ring through it. */
  readonly faint: readonly Cell[];
  /** `from` is the ping that its zone spreads out from. */
  readonly clue: Clue & { readonly from?: Cell };
  /** The cells that show how many steps they are from the lit ping. */
  readonly steps: readonly Cell[];
  readonly heat: Heat | null;
}

/** An LED board that is only looked at, as in a review or a replay. */
export interface LedPicture {
  readonly view: ReadonlySignal<LedBoardView>;
  readonly aids: ReadonlySignal<Aids>;
  readonly aim: ReadonlySignal<Cell | null>;
}

export const NO_AIDS: Aids = {
  ruledOut: [],
  pencilled: [],
  faint: [],
  clue: { marks: [], zone: [] },
  steps: [],
  heat: null,
};

/** What every ping so far has left on the board. */
export function lastingAids(chart: Chart): Aids {
  const faint = ringsOf(chart).flatMap(({ explainedBy, cells }) => (explainedBy ? [] : cells));
  return { ...NO_AIDS, ruledOut: ruledOut(chart), faint };
}

/** The ring of the ping on `cell`, by default the latest shot's. Unaided, it is every cell at that distance. */
export function ringAt(chart: Chart, cell: Cell | null, isAided: boolean): Ring | undefined {
  const centre = cell ?? chart.reports.at(-1)?.answers.at(-1)?.cell;
  const ring = ringsOf(chart).find((each) => each.cell === centre);
  if (!ring || isAided) return ring;
  return { ...ring, cells: cellsAtDistance(chart.rules.size, ring), explainedBy: undefined };
}

/** The first ping that is more than one step from a ship counts its steps out. */
function countsSteps(chart: Chart, ring: Ring): boolean {
  const first = chart.answers.find((answer) => answer.result === 'water' && (answer.distance ?? 0) > 1);
  return first?.cell === ring.cell;
}

export function withRing(aids: Aids, chart: Chart, ring: Ring | undefined, isAided: boolean): Aids {
  if (!ring) return aids;
  const isCounted = (cell: Cell): boolean =>
    isInside(chart.rules.size, ring, cell) || ring.cells.includes(cell);
  const steps = isAided && countsSteps(chart, ring) ? cellsMarked(chart, 'unknown').filter(isCounted) : [];
  return { ...aids, clue: { marks: [], zone: ring.cells, from: ring.cell }, steps };
}

/** The odds rule out more than any one ping does, and say all that the faint rings say. */
export function withHeat(aids: Aids, chart: Chart, heat: Heat, clue: Clue): Aids {
  const hopeless = cellsMarked(chart, 'unknown').filter((cell) => heat.chances[cell] === 0);
  return { ...aids, ruledOut: hopeless, faint: [], steps: [], clue, heat };
}

export function withHint(aids: Aids, chart: Chart, hint: Hint): Aids {
  return isOneShell(hint.attack) && !chart.rules.hasSalvo
    ? withHeat(aids, chart, hint, hint.reason)
    : withHeat(aids, chart, { ...hint, cell: null }, NO_AIDS.clue);
}

/** The odds of a judged turn. A good shot is itself framed as the best, and any other is shown the hint. */
export function aidsFor(chart: Chart, verdict: Verdict): Aids {
  const { hint, cell, reason } = verdict;
  const isWastedShell = verdict.grade === 'wasted' && verdict.attack.type === 'fire';
  if (!isWastedShell && !(isOneShell(verdict.attack) && isOneShell(hint.attack))) {
    const zone = isGood(verdict) ? [] : cellsOf(chart.rules, hint.attack);
    return withHeat(NO_AIDS, chart, { ...hint, cell: null }, { marks: [], zone });
  }
  if (!isOneShell(hint.attack)) return withHeat(NO_AIDS, chart, { ...hint, cell: null }, reason);
  const best = isGood(verdict) ? cell : hint.cell;
  return withHeat(NO_AIDS, chart, { ...hint, cell: best }, best === hint.cell ? reason : NO_AIDS.clue);
}
