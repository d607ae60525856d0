// The rules written out a second time, as plainly as possible, and compared with the engine move by move.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawFleet } from '../../src/engine/board/layouts.ts';
import { apply, applyAll, chartOf, startMatch } from '../../src/engine/match/match.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { randomFor } from '../../src/engine/random.ts';
import { HOUSE } from '../support/boards.ts';
import { trials } from '../support/trial-count.ts';

const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** The shells of the short first salvo, for each number of ships. */
const SHORT_SALVOS = { 3: 1, 5: 2 };

/** One side's board. */
class Model {
  shot = new Set();
  swept = new Set();

  constructor(rules, ships) {
    Object.assign(this, { rules, ships, cells: upTo(rules.size ** 2), stock: { ...rules.weapons } });
  }

  gaps(one, other) {
    const { size } = this.rules;
    return [
      Math.abs(Math.floor(one / size) - Math.floor(other / size)),
      Math.abs((one % size) - (other % size)),
    ];
  }

  steps(one, other) {
    const [rows, cols] = this.gaps(one, other);
    return rows + cols;
  }

  get afloat() {
    return this.ships.filter((ship) => !ship.every((part) => this.shot.has(part)));
  }

  mark(cell) {
    if (this.rules.land?.includes(cell)) return 'land';
    const wrecks = this.ships.filter((ship) => ship.every((part) => this.shot.has(part))).flat();
    if (wrecks.includes(cell)) return 'sunk';
    if (this.shot.has(cell)) return this.ships.flat().includes(cell) ? 'hit' : 'water';
    const isBeside = wrecks.some((part) => Math.max(...this.gaps(part, cell)) === 1);
    return this.swept.has(cell) || (isBeside && !this.rules.shipsMayTouch) ? 'clear' : 'unknown';
  }

  unknown(cells = this.cells) {
    return cells.filter((cell) => this.mark(cell) === 'unknown');
  }

  reach({ type, cell, axis, line }) {
    const { size } = this.rules;
    if (type === 'radar') return this.cells.filter((each) => Math.max(...this.gaps(each, cell)) <= 1);
    if (type === 'barrage') return this.cells.filter((each) => this.steps(each, cell) <= 1);
    const lane = upTo(size).map((along) =>
      axis === 'row' ? (line - 1) * size + along : along * size + line - 1,
    );
    while (lane.length > 0 && this.mark(lane[0]) === 'land') lane.shift();
    const shore = lane.findIndex((each) => this.mark(each) === 'land');
    return shore < 0 ? lane : lane.slice(0, shore);
  }

  allows(attack, shells) {
    if (attack.type !== 'fire')
      return this.stock[attack.type] > 0 && this.unknown(this.reach(attack)).length > 0;
    return attack.cells.length === shells && new Set(this.unknown(attack.cells)).size === shells;
  }

  /** Returns what the shooter learns: a radar's count, or for each cell reached, a ship, water or a sonar distance. */
  receive(attack) {
    const parts = this.ships.flat();
    const reach = attack.cells ?? this.reach(attack);
    if (attack.type !== 'fire') this.stock[attack.type]--;
    if (attack.type === 'radar') {
      const count = reach.filter((cell) => parts.includes(cell)).length;
      if (count === 0) for (const cell of reach) this.swept.add(cell);
      return { count, cells: {} };
    }
    const cells = {};
    const pings = this.rules.hasSonar && attack.type !== 'torpedo';
    for (const cell of this.unknown(reach)) {
      this.shot.add(cell);
      const nearest = Math.min(...parts.map((part) => this.steps(part, cell)));
      cells[cell] = nearest === 0 ? 'ship' : pings ? nearest : 'water';
      if (nearest === 0 && attack.type === 'torpedo') break;
    }
    return { cells };
  }
}

function learnedFrom({ count, answers }) {
  const cells = answers.map(({ cell, result, distance }) => [
    cell,
    result === 'water' ? (distance ?? result) : 'ship',
  ]);
  return { count, cells: Object.fromEntries(cells) };
}

/** The attack is often illegal: at a marked cell or land, with a weapon that is not in stock, or a shell short. */
function someAttack(random, target, shells) {
  const { size } = target.rules;
  const open = target.unknown();
  const anyCell = () => (random.below(2 * shells) === 0 ? random.below(size * size) : random.pick(open));
  return (
    [
      { type: 'radar', cell: anyCell() },
      { type: 'barrage', cell: anyCell() },
      { type: 'torpedo', axis: random.pick(['row', 'col']), line: 1 + random.below(size) },
      { type: 'fire', cells: upTo(shells - 1).map(anyCell) },
    ][random.below(12)] ?? { type: 'fire', cells: upTo(shells).map(anyCell) }
  );
}

function playByTheRules(rules, seed) {
  const random = randomFor(seed, 'test');
  const fleets = [drawFleet(rules, random), drawFleet(rules, random)];
  const models = fleets.map((ships) => new Model(rules, ships));
  const placings = fleets.map((fleet, side) => ({ side, action: { type: 'place', fleet } }));
  let match = applyAll(startMatch({ rules, first: random.below(2), isHunt: false }), placings).value;
  while (match.winner === null) {
    const side = match.toMove;
    const [own, target] = [models[side], models[1 - side]];
    const isShort = rules.shortensFirstSalvo && match.turn === 0;
    const salvo = isShort ? SHORT_SALVOS[rules.fleet.length] : own.afloat.length;
    const shells = rules.hasSalvo ? Math.min(salvo, target.unknown().length) : 1;
    const attack = someAttack(random, target, shells);
    const result = apply(match, side, attack);
    expect(result.ok).toBe(target.allows(attack, shells));
    if (!result.ok) continue;

    match = result.value;
    const reported = target.receive(attack);
    const hasWon = target.afloat.length === 0;
    const keepsTurn = hasWon || (rules.hitShootsAgain && Object.values(reported.cells).includes('ship'));
    expect([
      learnedFrom(match.events.at(-1).report),
      match.winner,
      match.toMove,
      chartOf(match, side).marks.join(),
    ]).toEqual([
      reported,
      hasWon ? side : null,
      keepsTurn ? side : 1 - side,
      target.cells.map((cell) => target.mark(cell)).join(),
    ]);
  }
}

test.each(
  Object.entries({
    ...PRESETS,
    'everything at once': HOUSE,
    'everything, with a short first salvo': { ...HOUSE, shortensFirstSalvo: true },
    'weapons, land and a second shot': {
      ...HOUSE,
      hasSalvo: false,
      hitShootsAgain: true,
      shipsMayTouch: true,
    },
  }),
)('games of random attacks, legal or not, follow the rules: %s', { timeout: 120_000 }, (_, rules) => {
  fc.assert(
    fc.property(fc.uuid(), (seed) => playByTheRules(rules, seed)),
    { seed: 1, numRuns: trials(rules.size > 7 ? 40 : 400) },
  );
});
