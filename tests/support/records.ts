import fc from 'fast-check';
import { cellsMarked } from '../../src/engine/chart.ts';
import { dailyFleet, dailyId } from '../../src/engine/daily.ts';
import { powerOn, press } from '../../src/engine/device.ts';
import { drawFleet } from '../../src/engine/layouts.ts';
import { newLedGame, recordAfter } from '../../src/engine/led-record.ts';
import { fire } from '../../src/engine/match.ts';
import { randomFor } from '../../src/engine/random.ts';
import { fleetFor, newDuel, newHunt, newPair, replay } from '../../src/engine/record.ts';
import { RULE_SET_IDS, RULE_SETS } from '../../src/engine/rules.ts';
import { berthOf } from '../../src/engine/ships.ts';

/** A battle after this many more random shots, or at its end if that comes first. */
export function playedOn(record, moves = Number.POSITIVE_INFINITY) {
  const random = randomFor(record.id, 'shots');
  let match = replay(record).value;
  for (let move = 0; move < moves && match.winner === null; move++) {
    match = fire(match, random.pick(cellsMarked(match.targets[match.turn].chart, 'unknown'))).value.match;
  }
  return { ...record, shots: match.shots.map(({ answer }) => answer.cell) };
}

export function duel(id, moves, rules = 'mini') {
  const fleet = drawFleet(RULE_SETS[rules], randomFor(id, 'own'));
  return playedOn(newDuel({ id, seed: id, rules, level: 'admiral' }, fleet, Array(16).fill(fleet)), moves);
}

export function pair(id, moves, rules = 'mini') {
  return playedOn(
    newPair({ id, seed: id, rules }, fleetFor(`${id} 1`, rules), fleetFor(`${id} 2`, rules)),
    moves,
  );
}

export function daily(date, moves) {
  return playedOn(
    newHunt({ kind: 'daily', id: dailyId(date), rules: 'sonar', par: 9, date }, dailyFleet(date)),
    moves,
  );
}

export function challenge(id, moves, rules = 'mini') {
  return {
    ...playedOn(newHunt({ kind: 'challenge', id, rules, par: 30 }, fleetFor(id, rules)), moves),
    hints: [0],
  };
}

export function led(id, presses) {
  const [record, random] = [newLedGame(id, id, 19), randomFor(id, 'presses')];
  let device = powerOn(record.fleet, 19);
  for (let count = 0; count < presses; count++)
    device = press(device, random.below(5) + 1).value?.device ?? device;
  return recordAfter(record, device);
}

export function setup(id, placed, rules = 'mini') {
  const fleet = drawFleet(RULE_SETS[rules], randomFor(id, 'own'));
  const draft = fleet.map((ship, slot) =>
    (placed >> slot) & 1 ? berthOf(RULE_SETS[rules].size, ship) : null,
  );
  return {
    kind: 'setup',
    purpose: 'pair',
    isSeeded: false,
    firstFleet: placed % 3 ? null : fleet,
    id,
    seed: id,
    rules,
    level: 'captain',
    draft,
    vertical: placed % 2 === 0,
  };
}

export const anyRecord = fc
  .tuple(
    fc.constantFrom(duel, pair, challenge, led, setup),
    fc.uuid(),
    fc.nat(150),
    fc.constantFrom(...RULE_SET_IDS),
  )
  .map(([make, ...args]) => make(...args));

/** A stand-in for the browser's storage, which can run out of room. */
export function memoryStorage(room = Number.POSITIVE_INFINITY) {
  const items = new Map();
  return {
    items,
    room,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if ([...new Map(items).set(key, text)].flat().join('').length > this.room)
        throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
}
