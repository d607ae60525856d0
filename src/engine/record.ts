import type { Cell } from './cells.ts';
import { drawFleet } from './layouts.ts';
import { fire, type Match, type ShotRefusal, type Side, startMatch } from './match.ts';
import type { ComputerSeat } from './opponents/seat.ts';
import { randomFor } from './random.ts';
import { accept, type Result } from './result.ts';
import { RULE_SETS, type RuleSetId } from './rules.ts';
import type { Setup } from './setup.ts';
import type { Fleet } from './ships.ts';

export type Seat = { readonly kind: 'person' } | ComputerSeat;

/** Who sits on each side, in each kind of battle. With one side it is a solo hunt. */
const SEATING = {
  duel: ['person', 'computer'],
  pair: ['person', 'person'],
  daily: ['person'],
  challenge: ['person'],
} as const satisfies Record<string, readonly Seat['kind'][]>;

export type BattleKind = keyof typeof SEATING;
export const BATTLE_KINDS = Object.keys(SEATING) as BattleKind[];

/** All that is needed to replay a battle. It holds the fleets and shots themselves, not how they were chosen. */
export interface BattleRecord {
  readonly kind: BattleKind;
  readonly id: string;
  readonly rules: RuleSetId;
  readonly seats: readonly Seat[];
  readonly first: Side;
  /** By side, the fleet that it has to sink. */
  readonly targets: readonly Fleet[];
  readonly shots: readonly Cell[];
  /** For each hint, the number of shots fired before it. */
  readonly hints: readonly number[];
  /** In a solo hunt, the shots to beat. */
  readonly par?: number;
  /** The calendar day of a daily puzzle, as YYYY-MM-DD. */
  readonly date?: string;
}

const PERSON: Seat = { kind: 'person' };
const UNPLAYED = { shots: [], hints: [] } as const;

const toss = (seed: string): Side => randomFor(seed, 'toss').pick([0, 1]);

export function fleetFor(seed: string, rules: RuleSetId): Fleet {
  return drawFleet(RULE_SETS[rules], randomFor(seed, 'fleet'));
}

/** A duel of a person, on side 0, with the computer. The seed alone fixes the computer's fleet and the toss. */
export function newDuel(
  { id, seed, rules, level }: Pick<Setup, 'id' | 'seed' | 'rules' | 'level'>,
  fleet: Fleet,
  memory?: readonly Fleet[],
): BattleRecord {
  const computer: Seat = { kind: 'computer', level, seed, ...(memory && { memory }) };
  return {
    kind: 'duel',
    id,
    rules,
    seats: [PERSON, computer],
    first: toss(seed),
    targets: [fleetFor(seed, rules), fleet],
    ...UNPLAYED,
  };
}

export function newPair(
  { id, seed, rules }: Pick<Setup, 'id' | 'seed' | 'rules'>,
  first: Fleet,
  second: Fleet,
): BattleRecord {
  return {
    kind: 'pair',
    id,
    rules,
    seats: [PERSON, PERSON],
    first: toss(seed),
    targets: [second, first],
    ...UNPLAYED,
  };
}

export function newHunt(
  terms: Pick<BattleRecord, 'kind' | 'id' | 'rules' | 'par' | 'date'>,
  fleet: Fleet,
): BattleRecord {
  return { ...terms, seats: [PERSON], first: 0, targets: [fleet], ...UNPLAYED };
}

/** Whether a record has the sides that its kind calls for. */
export function isSeatedRightly({ kind, seats, targets, first }: BattleRecord): boolean {
  const kinds = seats.map((seat) => seat.kind);
  return String(kinds) === String(SEATING[kind]) && targets.length === seats.length && first < seats.length;
}

export function computerOf({ seats }: BattleRecord): ComputerSeat | undefined {
  return seats.find((seat) => seat.kind === 'computer');
}

export function replay(record: BattleRecord): Result<Match, ShotRefusal> {
  let match = startMatch(RULE_SETS[record.rules], record.targets, record.first);
  for (const cell of record.shots) {
    const fired = fire(match, cell);
    if (!fired.ok) return fired;
    match = fired.value.match;
  }
  return accept(match);
}
