// Explains why a shot is good or cannot hit, with a clue that the player can see on the board.

import { type Cell, cellsAround, distanceBetween } from '../board/cells.ts';
import { isInside, type Ping, placesLeft, type Ring, ringsOf, scansOf } from '../board/deductions.ts';
import { type Chart, cellsMarked } from '../board/shot-chart.ts';
import { followUpCells } from '../bots/cells-next-to-hits.ts';

export type HintReasonKind =
  | 'last-on-ring'
  | 'must-go-on'
  | 'certain'
  | 'follow-up'
  | 'crossing'
  | 'ring'
  | 'contact'
  | 'scout'
  | 'safest'
  | 'even'
  | 'room'
  | 'likeliest';

export type WastedReasonKind = 'repeat' | 'inside-ring' | 'swept' | 'touching' | 'no-room' | 'deduced';

/** What to highlight: the answered cells behind a reason (`marks`), and the open cells they point to (`zone`). */
export interface Clue {
  readonly marks: readonly Cell[];
  readonly zone: readonly Cell[];
}

export interface Reason<Kind extends string = HintReasonKind | WastedReasonKind> extends Clue {
  readonly kind: Kind;
  /** The numbers in the reason's sentence: ping distances, a radar's count, or a count of places. */
  readonly numbers: readonly number[];
}

/** If all the chances are this close together, no cell is worth recommending over another. */
const EVEN_SPREAD = 0.025;

function reason<Kind extends string>(
  kind: Kind,
  marks: readonly Cell[] = [],
  zone: readonly Cell[] = [],
): Reason<Kind> {
  return { kind, marks, zone, numbers: [] };
}

function fromPings<Kind extends string>(
  kind: Kind,
  pings: readonly Ping[],
  zone: readonly Cell[],
): Reason<Kind> {
  return { kind, marks: pings.map(({ cell }) => cell), zone, numbers: pings.map(({ distance }) => distance) };
}

/** The unexplained rings through a cell, smallest first. Each ring lists only cells that could hold a ship. */
function ringsThrough(chart: Chart, cell: Cell, chances: readonly number[]): Ring[] {
  return ringsOf(chart)
    .filter(({ explainedBy, cells }) => !explainedBy && cells.includes(cell))
    .map((ring) => ({ ...ring, cells: ring.cells.filter((each) => chances[each]) }))
    .sort((one, other) => one.cells.length - other.cells.length);
}

/** The existing hits that could belong to the same ship as this cell. */
function hitsLeadingTo(chart: Chart, cell: Cell): Cell[] {
  const { marks, rules } = chart;
  const isBeside = (hit: Cell): boolean => distanceBetween(rules.size, hit, cell) === 1;
  const ships = placesLeft(chart).filter((ship) => ship.includes(cell));
  const hits = ships
    .map((ship) => ship.filter((part) => marks[part] === 'hit'))
    .filter((run) => run.some(isBeside));
  return [...new Set(hits.flat())];
}

function openSeaReason(chart: Chart, cell: Cell, chances: readonly number[]): Reason<HintReasonKind> {
  const live = chances.filter((chance) => chance > 0);
  if (Math.max(...live) - Math.min(...live) < EVEN_SPREAD) return reason('even');
  const places = placesLeft(chart).filter((ship) => ship.length > 1 && ship.includes(cell));
  if (places.length < 2) return reason('likeliest');
  const zone = [...new Set(places.flat())].filter((each) => chances[each]);
  return { ...reason('room', [], zone), numbers: [places.length] };
}

/** The simplest reason to fire at a suggested cell. `isSafe` means that no answer there can cost the win. */
export function reasonFor(
  chart: Chart,
  cell: Cell,
  chances: readonly number[],
  isSafe: boolean,
): Reason<HintReasonKind> {
  const [ring, second] = ringsThrough(chart, cell, chances);
  const hits = hitsLeadingTo(chart, cell);
  if (chances[cell] === 1) {
    if (ring?.cells.length === 1) return fromPings('last-on-ring', [ring], ring.cells);
    return reason(hits.length > 0 && !chart.rules.hidesSinkings ? 'must-go-on' : 'certain', hits);
  }
  if (hits.length > 0) {
    const isNext = (each: Cell): boolean =>
      Boolean(chances[each]) && hits.some((hit) => distanceBetween(chart.rules.size, hit, each) === 1);
    return reason('follow-up', hits, [...new Set([cell, ...followUpCells(chart).filter(isNext)])]);
  }
  if (ring && second) {
    const shared = ring.cells.filter((each) => second.cells.includes(each));
    return fromPings('crossing', [ring, second], shared);
  }
  if (ring) return fromPings('ring', [ring], ring.cells);
  const scan = scansOf(chart).find(({ area, unfound }) => unfound > 0 && area.includes(cell));
  if (scan) {
    const zone = scan.area.filter((each) => chances[each]);
    return { ...reason('contact', [], zone), numbers: [scan.count] };
  }
  if (chart.rules.hasSonar) return reason('scout');
  return isSafe ? reason('safest') : openSeaReason(chart, cell, chances);
}

/** Whether a reason is based on an answer that the player got. "There is room for a ship" is not a clue. */
export function isClue({ kind, marks }: Reason): boolean {
  return marks.length > 0 || kind === 'contact';
}

/** Whether a shot went where a clue pointed, even if not at the best cell. */
export function followsClue(size: number, reason: Reason, cell: Cell): boolean {
  if (!isClue(reason)) return false;
  const { kind, marks, zone } = reason;
  const isOfHits = kind === 'follow-up' || kind === 'must-go-on';
  return zone.includes(cell) || (isOfHits && marks.some((hit) => distanceBetween(size, hit, cell) === 1));
}

/** The simplest proof that a cell could not hold a ship. */
export function reasonAgainst(chart: Chart, cell: Cell): Reason<WastedReasonKind> {
  const { marks, rules } = chart;
  if (marks[cell] !== 'unknown') return reason('repeat', [cell]);
  // As during play, highlight the cells where the ping's ship may be, not the cells that the ping ruled out.
  const ring = ringsOf(chart).find((each) => isInside(rules.size, each, cell));
  if (ring) return fromPings('inside-ring', [ring], ring.explainedBy ? [] : ring.cells);
  const scan = scansOf(chart).find(({ area, unfound }) => unfound === 0 && area.includes(cell));
  if (scan) {
    const found = scan.area.filter((each) => marks[each] === 'hit' || marks[each] === 'sunk');
    return { ...reason('swept', found), numbers: [scan.count] };
  }
  const around = cellsAround(rules.size, [cell]);
  if (placesLeft(chart).some((ship) => ship.includes(cell))) {
    const unexplained = ringsOf(chart).filter(({ explainedBy }) => !explainedBy);
    return reason('deduced', [...cellsMarked(chart, 'hit'), ...unexplained.map((each) => each.cell)]);
  }
  const hits = rules.shipsMayTouch ? [] : around.filter((each) => marks[each] === 'hit');
  if (hits.length > 0) return reason('touching', hits);
  const walls = around.filter(
    (each) => marks[each] !== 'unknown' && distanceBetween(rules.size, each, cell) === 1,
  );
  return reason('no-room', walls);
}
