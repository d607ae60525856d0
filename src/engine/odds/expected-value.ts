// Computes the expected hits and the expected information, in bits, of each shell and weapon.

import { type Attack, shellAt, unknownUnder, usesLeft } from '../board/attacks.ts';
import type { Cell } from '../board/cells.ts';
import { type Chart, cellsMarked } from '../board/shot-chart.ts';
import type { Random } from '../random.ts';
import { has, membersOf } from './bit-set.ts';
import { type Constraints, constraintsOf } from './constraints.ts';
import { MAX_STEPS, visitLayouts } from './enumerate.ts';
import { countWithin, MOVE_EFFORT } from './odds.ts';
import { type PlaceId, setAt, shipIn } from './placement-index.ts';
import { visitSample } from './sampled-odds.ts';
import { entropy, sonarBitsOf } from './sonar-information.ts';

export interface ExpectedValue {
  readonly attack: Attack;
  readonly hits: number;
  readonly bits: number;
}

/** With more layouts than this, an evenly spaced subset is used. */
const MAX_LAYOUTS = 3000;
/** Each answer is hashed to a code below this. Two wrecks rarely collide, and a collision costs little accuracy. */
const ANSWER_CODES = 8192;
/** A code's high bits say which cells were hit. Its low bits, below this value, say which ship sank. */
const WRECK_CODES = 256;

/** The layouts that fit a chart, or a sample of them, ready to be tested against any attack. */
class LayoutSet {
  private readonly layouts: PlaceId[] = [];
  private readonly weights: number[] = [];
  private readonly total: number;
  /** For each cell, the open places that cover it. */
  private readonly placesOn: readonly PlaceId[][];
  /** For each place: its share of the number that encodes an attack's answers, and the hits that a ship there takes. */
  private readonly codes: Int32Array;
  private readonly strikes: Int32Array;
  private readonly shares = new Float64Array(ANSWER_CODES);

  constructor(
    private readonly chart: Chart,
    private readonly constraints: Constraints,
    random: Random,
  ) {
    const { placementIndex, open } = constraints;
    this.placesOn = chart.marks.map((_, cell) =>
      membersOf(setAt(placementIndex.covering, cell)).filter((place) => has(open, place)),
    );
    this.codes = new Int32Array(placementIndex.ships.length);
    this.strikes = new Int32Array(placementIndex.ships.length);
    this.gather(random);
    this.total = this.weights.reduce((sum, weight) => sum + weight, 0);
  }

  expectedValueOf(attack: Attack): ExpectedValue {
    this.encode(attack.type, attack.type === 'fire' ? attack.cells : unknownUnder(this.chart, attack));
    const { layouts, weights, codes, strikes, shares, total } = this;
    const { shipCount } = this.constraints;
    // A torpedo hits only the first ship in its lane. Other attacks hit every ship that they reach.
    const isFirstOnly = attack.type === 'torpedo';
    const answers: number[] = [];
    let hits = 0;
    for (let layout = 0, at = 0; layout < weights.length; layout++) {
      let [code, struck] = [0, 0];
      for (let slot = 0; slot < shipCount; slot++, at++) {
        const place = layouts[at] ?? 0;
        code = isFirstOnly ? Math.max(code, codes[place] ?? 0) : code + (codes[place] ?? 0);
        struck += strikes[place] ?? 0;
      }
      const weight = weights[layout] ?? 0;
      code %= ANSWER_CODES;
      if (shares[code] === 0) answers.push(code);
      shares[code] = (shares[code] ?? 0) + weight;
      hits += weight * (isFirstOnly ? Math.min(struck, 1) : struck);
    }
    const answerShares = answers.map((code) => shares[code] ?? 0);
    for (const code of answers) shares[code] = 0;
    return { attack, hits: total > 0 ? hits / total : 0, bits: entropy(answerShares, total) };
  }

  private encode(type: Attack['type'], cells: readonly Cell[]): void {
    const { codes, strikes, chart, constraints } = this;
    codes.fill(0);
    strikes.fill(0);
    for (const [order, cell] of cells.entries()) {
      for (const place of this.placesOn[cell] ?? []) {
        const before = codes[place] ?? 0;
        if (type === 'radar') codes[place] = before + 1;
        else if (type !== 'torpedo' || before === 0) {
          const struck = (strikes[place] ?? 0) + 1;
          const sinks =
            shipIn(constraints.placementIndex, place).filter((part) => chart.marks[part] !== 'hit').length ===
            struck;
          const where = type === 'torpedo' ? cells.length - order : 1 << order;
          strikes[place] = struck;
          codes[place] = before + where * WRECK_CODES + (sinks ? 1 + (place % (WRECK_CODES - 1)) : 0);
        }
      }
    }
  }

  private gather(random: Random): void {
    const { constraints, layouts, weights } = this;
    const counted = countWithin(constraints, MOVE_EFFORT);
    if (!counted) {
      visitSample(constraints, MOVE_EFFORT.fleets, random, (places, weight) => {
        layouts.push(...places);
        weights.push(weight);
      });
      return;
    }
    const stride = Math.ceil(counted.total / MAX_LAYOUTS);
    let next = random.below(stride);
    visitLayouts(constraints, MAX_STEPS, (others, lastPlaces, count) => {
      for (; next < count; next += stride) {
        layouts.push(...others, lastPlaces[next] ?? 0);
        weights.push(1);
      }
      next -= count;
    });
  }
}

/** One entry for each single shell and each use of a weapon in stock. The values are 0 if no layout is found. */
export function expectedValuesOf(chart: Chart, random: Random): ExpectedValue[] {
  const layoutSet = new LayoutSet(chart, constraintsOf(chart), random);
  const expectedValues = [...cellsMarked(chart, 'unknown').map(shellAt), ...usesLeft(chart)].map((attack) =>
    layoutSet.expectedValueOf(attack),
  );
  if (!chart.rules.hasSonar) return expectedValues;
  // With sonar, a miss also reveals a distance. A barrage is credited only with its most informative cell.
  const pings = sonarBitsOf(chart);
  return expectedValues.map(({ attack, hits, bits }) => {
    const shelled =
      attack.type === 'fire' ? attack.cells : attack.type === 'barrage' ? unknownUnder(chart, attack) : [];
    return { attack, hits, bits: Math.max(bits, ...shelled.map((cell) => pings[cell] ?? 0)) };
  });
}
