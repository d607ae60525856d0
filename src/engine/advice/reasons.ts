// Why a shot is good or hopeless, as a clue that a player can point at.
import { finishingCells } from '../bots/finishing.ts';
import { type Cell, cellsAround, distanceBetween } from '../sea/cells.ts';
import { type Chart, cellsMarked } from '../sea/chart.ts';
import { isInside, type Ping, placesLeft, type Ring, ringsOf, scansOf } from '../sea/reading.ts';

export type KindFor =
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

export type KindAgainst = 'repeat' | 'inside-ring' | 'swept' | 'touching' | 'no-room' | 'deduced';

/** What to light on a board: the answers that a reason rests on, and the open cells that they speak of. */
export interface Clue {
  readonly marks: readonly Cell[];
  readonly zone: readonly Cell[];
}

export interface Reason<Kind extends string = KindFor | KindAgainst> extends Clue {
  readonly kind: Kind;
  /** What its sentence quotes: the distances of its pings, or a count of places. */
  readonly numbers: readonly number[];
}

/** Chances this close together give a player nothing to go by. */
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

/** The rings through a cell that no known ship explains, each with only its live cells, the narrowest first. */
function ringsThrough(chart: Chart, cell: Cell, chances: readonly number[]): Ring[] {
  return ringsOf(chart)
    .filter(({ explainedBy, cells }) => !explainedBy && cells.includes(cell))
    .map((ring) => ({ ...ring, cells: ring.cells.filter((each) => chances[each]) }))
    .sort((one, other) => one.cells.length - other.cells.length);
}

/** The hits that a ship through this cell would go on from. */
function hitsLeadingTo(chart: Chart, cell: Cell): Cell[] {
  const { marks, rules } = chart;
  const isBeside = (hit: Cell): boolean => distanceBetween(rules.size, hit, cell) === 1;
  const ships = placesLeft(chart).filter((ship) => ship.includes(cell));
  const hits = ships
    .map((ship) => ship.filter((part) => marks[part] === 'hit'))
    .filter((run) => run.some(isBeside));
  return [...new Set(hits.flat())];
}

function openSeaReason(chart: Chart, cell: Cell, chances: readonly number[]): Reason<KindFor> {
  const live = chances.filter((chance) => chance > 0);
  if (Math.max(...live) - Math.min(...live) < EVEN_SPREAD) return reason('even');
  const places = placesLeft(chart).filter((ship) => ship.length > 1 && ship.includes(cell));
  if (places.length < 2) return reason('likeliest');
  const zone = [...new Set(places.flat())].filter((each) => chances[each]);
  return { ...reason('room', [], zone), numbers: [places.length] };
}

/** The plainest thing that speaks for a suggested cell. `isSafe` if no answer there can cost the win. */
export function reasonFor(
  chart: Chart,
  cell: Cell,
  chances: readonly number[],
  isSafe: boolean,
): Reason<KindFor> {
  const [ring, second] = ringsThrough(chart, cell, chances);
  const hits = hitsLeadingTo(chart, cell);
  if (chances[cell] === 1) {
    if (ring?.cells.length === 1) return fromPings('last-on-ring', [ring], ring.cells);
    return reason(hits.length > 0 && !chart.rules.hidesSinkings ? 'must-go-on' : 'certain', hits);
  }
  if (hits.length > 0) {
    const isNext = (each: Cell): boolean =>
      Boolean(chances[each]) && hits.some((hit) => distanceBetween(chart.rules.size, hit, each) === 1);
    return reason('follow-up', hits, [...new Set([cell, ...finishingCells(chart).filter(isNext)])]);
  }
  if (ring && second) {
    const shared = ring.cells.filter((each) => second.cells.includes(each));
    return fromPings('crossing', [ring, second], shared);
  }
  if (ring) return fromPings('ring', [ring], ring.cells);
  const scan = scansOf(chart).find(({ area, unfound }) => unfound > 0 && area.includes(cell));
  if (scan)
    return {
      ...reason(
        'contact',
        [],
        scan.area.filter((each) => chances[each]),
      ),
      numbers: [scan.count],
    };
  if (chart.rules.hasSonar) return reason('scout');
  return isSafe ? reason('safest') : openSeaReason(chart, cell, chances);
}

/** Whether a reason rests on an answer that the player was given. Room for a ship is no clue. */
export function isClue({ kind, marks }: Reason): boolean {
  return marks.length > 0 || kind === 'contact';
}

/** Whether a shot went where a clue pointed, if not to its best cell. */
export function heeds(size: number, reason: Reason, cell: Cell): boolean {
  if (!isClue(reason)) return false;
  const { kind, marks, zone } = reason;
  const isOfHits = kind === 'follow-up' || kind === 'must-go-on';
  return zone.includes(cell) || (isOfHits && marks.some((hit) => distanceBetween(size, hit, cell) === 1));
}

/** The plainest proof that a cell with no chance had none. */
export function reasonAgainst(chart: Chart, cell: Cell): Reason<KindAgainst> {
  const { marks, rules } = chart;
  if (marks[cell] !== 'unknown') return reason('repeat', [cell]);
  // What is lit is where the ping's ship may be, as in play, and never the cells that it cleared.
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
