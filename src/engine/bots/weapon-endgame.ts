import { type Attack, unknownUnder } from '../board/attacks.ts';
import { type Cell, range } from '../board/cells.ts';
import type { Fleet } from '../board/ships.ts';
import { type Chart, fleetCellCount, hitCount, stockLeft } from '../board/shot-chart.ts';
import { bitCount } from '../odds/bit-set.ts';
import { required } from '../result.ts';
import { attackScore } from './attack-score.ts';
import { rounded } from './pick-best.ts';

/** An attack, indexed for fast simulation. Its bit masks have one bit for each cell of `reach`. */
interface Option {
  readonly type: Attack['type'];
  readonly reach: readonly Cell[];
  /** For each layout, a mask of the cells that hold a ship. */
  readonly occupied: Uint16Array;
  /** A mask of the cells that the simulation has hit so far. */
  struck: number;
}

/** The number of possible masks. The longest reach is a torpedo's lane of 10 cells. */
const ANSWERS = 2 ** 10;

/** A mask of the cells that an attack would hit. For a radar, the number of those cells. */
function answerOf({ type, occupied, struck }: Option, layout: number): number {
  const cells = (occupied[layout] ?? 0) & ~struck;
  return type === 'radar' ? bitCount(cells) : type === 'torpedo' ? cells & -cells : cells;
}

/**
 * Simulates the rest of a game with weapons against all remaining layouts at once, branching where their answers
 * differ. Each simulated turn takes the attack with the highest score.
 */
export class WeaponEndgame {
  private readonly options: readonly Option[];
  /** For each cell, the options that reach it, each with the cell's bit. */
  private readonly reaching: (readonly [Option, number])[][];
  private readonly isHit: Uint8Array;
  private readonly stock: Record<Attack['type'], number>;
  private readonly counts = new Uint16Array(ANSWERS);
  private readonly answers = new Uint16Array(ANSWERS);
  /** A lookup table of n × log2(n), for computing entropy. */
  private readonly weighted: Float64Array;
  private readonly fleetCells: number;
  private cellsLeft: number;

  /** `layouts` holds only the ships afloat. `attacks` is every legal attack. */
  constructor(
    chart: Chart,
    private readonly layouts: readonly Fleet[],
    attacks: readonly Attack[],
  ) {
    this.reaching = chart.marks.map(() => []);
    this.options = attacks.map((attack) => {
      const reach = attack.type === 'fire' ? attack.cells : unknownUnder(chart, attack);
      const option = { type: attack.type, reach, occupied: new Uint16Array(layouts.length), struck: 0 };
      for (const [order, cell] of reach.entries()) this.reaching[cell]?.push([option, 1 << order]);
      return option;
    });
    layouts.forEach((fleet, layout) => {
      for (const cell of fleet.flat())
        for (const [{ occupied }, bit] of this.reaching[cell] ?? [])
          occupied[layout] = (occupied[layout] ?? 0) | bit;
    });
    this.isHit = Uint8Array.from(chart.marks, (mark) => Number(mark === 'hit'));
    this.stock = { ...stockLeft(chart), fire: Number.POSITIVE_INFINITY };
    this.weighted = Float64Array.from(range(layouts.length + 1), (count) => count * Math.log2(count || 1));
    this.fleetCells = fleetCellCount(chart.rules);
    this.cellsLeft = this.fleetCells - hitCount(chart);
  }

  /** The expected number of turns, including this one, when starting with the attack at `index`. */
  turnsWith(index: number): number {
    const all = range(this.layouts.length);
    return this.make(required(this.options[index], 'attack'), all, this.options) / all.length;
  }

  /** The number of turns from this one to the end, summed over the layouts. */
  private make(option: Option, layouts: readonly number[], live: readonly Option[]): number {
    let turns = layouts.length;
    this.stock[option.type]--;
    for (const alike of this.split(option, layouts)) {
      const hits = option.type === 'radar' ? 0 : answerOf(option, alike[0] ?? 0);
      this.toggleHits(option, hits);
      turns += this.simulateRest(alike, live);
      this.toggleHits(option, hits);
    }
    this.stock[option.type]++;
    return turns;
  }

  private split(option: Option, layouts: readonly number[]): Iterable<number[]> {
    const groups = new Map<number, number[]>();
    for (const layout of layouts) {
      const answer = answerOf(option, layout);
      const key =
        answer +
        (answer > 0 && option.type !== 'radar' ? ANSWERS * this.wrecksAfter(option, answer, layout) : 0);
      const group = groups.get(key);
      if (group) group.push(layout);
      else groups.set(key, [layout]);
    }
    return groups.values();
  }

  /** A number that identifies the ships an attack sinks, by their ends. Different wrecks are separate branches. */
  private wrecksAfter({ reach }: Option, hits: number, layout: number): number {
    let code = 0;
    for (const ship of this.layouts[layout] ?? []) {
      const isSunk = ship.every(
        (cell) => this.isHit[cell] || (reach.includes(cell) && (hits >> reach.indexOf(cell)) & 1),
      );
      if (isSunk) code += ((ship[0] ?? 0) + 1) * 101 * ship.length + (ship.at(-1) ?? 0);
    }
    return code;
  }

  private toggleHits({ reach }: Option, hits: number): void {
    for (let order = 0; hits >> order; order++) {
      if (!((hits >> order) & 1)) continue;
      const cell = reach[order] ?? 0;
      this.cellsLeft += this.isHit[cell] ? 1 : -1;
      this.isHit[cell] = 1 - (this.isHit[cell] ?? 0);
      for (const [option, bit] of this.reaching[cell] ?? []) option.struck ^= bit;
    }
  }

  private simulateRest(layouts: readonly number[], before: readonly Option[]): number {
    if (this.cellsLeft === 0 || (layouts.length === 1 && this.stock.barrage === 0)) return this.cellsLeft;
    const live: Option[] = [];
    let best: Option | undefined;
    let bestScore = Number.NEGATIVE_INFINITY;
    for (const option of before) {
      const score = this.stock[option.type] > 0 ? this.scoreOf(option, layouts) : undefined;
      if (score === undefined) continue;
      live.push(option);
      if (score > bestScore) [best, bestScore] = [option, score];
    }
    return this.make(required(best, 'attack that can hit'), layouts, live);
  }

  /** Undefined if the attack can neither hit nor reveal anything, now or later. */
  private scoreOf(option: Option, layouts: readonly number[]): number | undefined {
    const { counts, answers, weighted } = this;
    let kinds = 0;
    for (const layout of layouts) {
      const answer = answerOf(option, layout);
      if (counts[answer] === 0) answers[kinds++] = answer;
      counts[answer] = (counts[answer] ?? 0) + 1;
    }
    let hits = 0;
    let bits = weighted[layouts.length] ?? 0;
    for (let kind = 0; kind < kinds; kind++) {
      const answer = answers[kind] ?? 0;
      const count = counts[answer] ?? 0;
      if (option.type !== 'radar') hits += count * bitCount(answer);
      bits -= weighted[count] ?? 0;
      counts[answer] = 0;
    }
    if (hits === 0 && kinds === 1) return undefined;
    const shareLeft = (this.cellsLeft - 1) / this.fleetCells;
    return rounded(attackScore(option.type, hits / layouts.length, bits / layouts.length, shareLeft));
  }
}
