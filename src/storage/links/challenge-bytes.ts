// A challenge as bytes: first its rules, then its hunt. docs/formats.md lists every byte.

import { type Attack, isOneShell, shellAt } from '../../engine/board/attacks.ts';
import { type Rules, WEAPONS } from '../../engine/board/rules.ts';
import { berthOf, type Fleet, shipAt } from '../../engine/board/ships.ts';
import { validRules } from '../../engine/match/valid-rules.ts';
import { accept, type Result, refuse } from '../../engine/result.ts';
import { takeList, takeOne, withLength } from './link-bytes.ts';
import { readV1Rules } from './version-1.ts';

/** What a link holds: a fleet to hunt. A reply also has the `attacks` of the finished hunt. */
export interface Challenge {
  readonly rules: Rules;
  readonly fleet: Fleet;
  /** The turns to beat. If it is 0, the device that opens the link computes a par. */
  readonly par: number;
  readonly attacks: readonly Attack[];
  readonly isAssisted: boolean;
}

/** The top bit of a byte. It means "vertical" in a ship's byte, and "hints were used" in the par's byte. */
const FLAG = 128;
/** An attack starts with one of these bytes, unless it is a single shell. A shell is written as just its cell. */
const MARKERS = { radar: 200, barrage: 201, row: 202, col: 203, salvo: 204 } as const;
/** The bits of one byte, lowest first. `shortensFirstSalvo` needs no bit, since it does not apply to a hunt. */
const SWITCHES = [
  'shipsMayTouch',
  'hasSonar',
  'hitShootsAgain',
  'hasSalvo',
  'hidesSinkings',
  'allowsRepeats',
] as const;

export function writeRules(rules: Rules): number[] {
  const { size, turnLimit = 0, weapons, fleet, land = [] } = rules;
  const switches = SWITCHES.reduce((bits, name, bit) => bits + (rules[name] ? 1 << bit : 0), 0);
  return [
    size,
    switches,
    turnLimit,
    ...WEAPONS.map((weapon) => weapons?.[weapon] ?? 0),
    ...withLength(fleet),
    ...withLength(land),
  ];
}

export function takeRules(bytes: number[]): Result<Rules, 'newer'> {
  const [size = 0, switches = 0, turnLimit = 0, radar = 0, torpedo = 0, barrage = 0] = bytes.splice(0, 6);
  if (switches >> SWITCHES.length) return refuse('newer');
  const [fleet, land] = [takeList(bytes), takeList(bytes)];
  return accept({
    size,
    fleet,
    shipsMayTouch: false,
    ...Object.fromEntries(SWITCHES.flatMap((name, bit) => ((switches >> bit) & 1 ? [[name, true]] : []))),
    ...(radar + torpedo + barrage > 0 && { weapons: { radar, torpedo, barrage } }),
    ...(land.length > 0 && { land }),
    ...(turnLimit > 0 && { turnLimit }),
  });
}

export function writeAttack(attack: Attack): readonly number[] {
  if (attack.type === 'fire')
    return isOneShell(attack) ? attack.cells : [MARKERS.salvo, ...withLength(attack.cells)];
  return attack.type === 'torpedo'
    ? [MARKERS[attack.axis], attack.line]
    : [MARKERS[attack.type], attack.cell];
}

export function takeAttack(bytes: number[]): Attack {
  const first = takeOne(bytes);
  if (first === MARKERS.salvo) return { type: 'fire', cells: takeList(bytes) };
  for (const type of ['radar', 'barrage'] as const)
    if (first === MARKERS[type]) return { type, cell: takeOne(bytes) };
  for (const axis of ['row', 'col'] as const)
    if (first === MARKERS[axis]) return { type: 'torpedo', axis, line: takeOne(bytes) };
  return shellAt(first);
}

export function writeFleet({ size }: Rules, fleet: Fleet): number[] {
  return fleet.map((ship) => (ship[0] ?? 0) + (berthOf(size, ship).vertical ? FLAG : 0));
}

export function takeFleet(rules: Rules, bytes: number[]): Fleet {
  return rules.fleet.map((length) => {
    const byte = takeOne(bytes);
    return shipAt(rules.size, { row: 1, col: (byte % FLAG) + 1, length, vertical: byte >= FLAG });
  });
}

/** The bytes that follow the rules. They are the same in both versions. */
export function writeHunt({ rules, fleet, par, attacks, isAssisted }: Challenge): number[] {
  return [par + (isAssisted ? FLAG : 0), ...writeFleet(rules, fleet), ...attacks.flatMap(writeAttack)];
}

/** The caller must still check that the fleet and the attacks are legal. */
export function readChallenge(
  version: number,
  body: readonly number[],
): Result<Challenge, 'newer' | 'damaged'> {
  const bytes = [...body];
  const taken = version === 1 ? readV1Rules(takeOne(bytes)) : takeRules(bytes);
  if (!taken.ok) return taken;
  const rules = taken.value;
  if (!validRules(rules).ok) return refuse('damaged');
  const parByte = takeOne(bytes);
  const fleet = takeFleet(rules, bytes);
  const attacks: Attack[] = [];
  while (bytes.length > 0) attacks.push(takeAttack(bytes));
  return accept({ rules, fleet, par: parByte % FLAG, attacks, isAssisted: parByte >= FLAG });
}
