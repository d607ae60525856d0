// A challenge as bytes. Version 1 names its rules and has only single shells. Version 2 spells out any of either.
import { isLedRules, ledRules } from '../../engine/led/led-board.ts';
import { PRESET_IDS, PRESETS, presetOf } from '../../engine/match/presets.ts';
import { validRules } from '../../engine/match/valid-rules.ts';
import { accept, type Result, refuse } from '../../engine/result.ts';
import { type Attack, isOneShell, shellAt } from '../../engine/sea/attacks.ts';
import { type Rules, WEAPONS, withFullFirstSalvo } from '../../engine/sea/rules.ts';
import { berthOf, type Fleet, shipAt } from '../../engine/sea/ships.ts';

/** What a link carries: a fleet to hunt, or with `attacks`, a finished hunt of it. */
export interface Challenge {
  readonly rules: Rules;
  readonly fleet: Fleet;
  /** The turns to beat. With 0, the one who opens the link works out a par. */
  readonly par: number;
  readonly attacks: readonly Attack[];
  readonly isAssisted: boolean;
}

export interface Body {
  readonly version: number;
  readonly bytes: readonly number[];
}

/** The top bit marks the LED board in the first byte, a vertical ship in a ship's, and hints in the par's. */
const FLAG = 128;
/** A byte below these is a shell at that cell. Each is followed by its cell, its line, or its count of cells. */
const MARKERS = { radar: 200, barrage: 201, row: 202, col: 203, salvo: 204 } as const;
/** The lowest bit of their byte first. A link sets a hunt, which has no starter whose first salvo could be shorter. */
const SWITCHES = ['shipsMayTouch', 'hasSonar', 'hitShootsAgain', 'hasSalvo'] as const;

const counted = (bytes: readonly number[]): number[] => [bytes.length, ...bytes];
const takeOne = (bytes: number[]): number => bytes.shift() ?? -1;
const takeCounted = (bytes: number[]): number[] => bytes.splice(0, takeOne(bytes));

function byteOf(rules: Rules): number | undefined {
  const preset = presetOf(rules);
  return isLedRules(rules) ? FLAG + (rules.turnLimit ?? 0) : preset && PRESET_IDS.indexOf(preset);
}

function takeNamedRules(bytes: number[]): Result<Rules, 'newer'> {
  const first = takeOne(bytes);
  const preset = PRESET_IDS[first];
  if (preset) return accept(withFullFirstSalvo(PRESETS[preset]));
  return first < FLAG ? refuse('newer') : accept(ledRules(first - FLAG));
}

function spell(rules: Rules): number[] {
  const { size, turnLimit = 0, weapons, fleet, land = [] } = rules;
  const switches = SWITCHES.reduce((bits, name, bit) => bits + (rules[name] ? 1 << bit : 0), 0);
  return [
    size,
    switches,
    turnLimit,
    ...WEAPONS.map((weapon) => weapons?.[weapon] ?? 0),
    ...counted(fleet),
    ...counted(land),
  ];
}

function takeSpelledRules(bytes: number[]): Result<Rules, 'newer'> {
  const [size = 0, switches = 0, turnLimit = 0, radar = 0, torpedo = 0, barrage = 0] = bytes.splice(0, 6);
  if (switches >> SWITCHES.length) return refuse('newer');
  const [fleet, land] = [takeCounted(bytes), takeCounted(bytes)];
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

function writeAttack(attack: Attack): readonly number[] {
  if (attack.type === 'fire')
    return isOneShell(attack) ? attack.cells : [MARKERS.salvo, ...counted(attack.cells)];
  return attack.type === 'torpedo'
    ? [MARKERS[attack.axis], attack.line]
    : [MARKERS[attack.type], attack.cell];
}

function takeAttack(bytes: number[]): Attack {
  const first = takeOne(bytes);
  if (first === MARKERS.salvo) return { type: 'fire', cells: takeCounted(bytes) };
  for (const type of ['radar', 'barrage'] as const)
    if (first === MARKERS[type]) return { type, cell: takeOne(bytes) };
  for (const axis of ['row', 'col'] as const)
    if (first === MARKERS[axis]) return { type: 'torpedo', axis, line: takeOne(bytes) };
  return shellAt(first);
}

/** In the oldest version that can hold it, so that as many releases as possible can open it. */
export function writeBody({ rules, fleet, par, attacks, isAssisted }: Challenge): Body {
  const name = attacks.every(isOneShell) ? byteOf(rules) : undefined;
  return {
    version: name === undefined ? 2 : 1,
    bytes: [
      ...(name === undefined ? spell(rules) : [name]),
      par + (isAssisted ? FLAG : 0),
      ...fleet.map((ship) => (ship[0] ?? 0) + (berthOf(rules.size, ship).vertical ? FLAG : 0)),
      ...attacks.flatMap(writeAttack),
    ],
  };
}

/** Whether the fleet and the attacks keep the rules is for the caller to check. */
export function readBody({ version, bytes: whole }: Body): Result<Challenge, 'newer' | 'damaged'> {
  const bytes = [...whole];
  const taken = version === 1 ? takeNamedRules(bytes) : takeSpelledRules(bytes);
  if (!taken.ok) return taken;
  const rules = taken.value;
  if (!validRules(rules).ok) return refuse('damaged');
  const parByte = takeOne(bytes);
  const fleet = rules.fleet.map((length) => {
    const byte = takeOne(bytes);
    return shipAt(rules.size, { row: 1, col: (byte % FLAG) + 1, length, vertical: byte >= FLAG });
  });
  const attacks: Attack[] = [];
  while (bytes.length > 0) attacks.push(takeAttack(bytes));
  return accept({ rules, fleet, par: parByte % FLAG, attacks, isAssisted: parByte >= FLAG });
}
