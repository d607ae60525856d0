import type { Cell } from './cells.ts';
import { drawFleet } from './layouts.ts';
import { fire, type Match, type ShotRefusal, type Side, startMatch } from './match.ts';
import type { ComputerSeat } from './opponents/levels.ts';
import { randomFor } from './random.ts';
import { accept, type Result } from './result.ts';
import { RULE_SETS, type RuleSetId } from './rules.ts';
import type { Setup } from './setup.ts';
import type { Fleet } from './ships.ts';

export type Seat = { readonly kind: 'person' } | ComputerSeat;

/** All that is needed to replay a battle. It holds the fleets and shots themselves, not how they were chosen. */
export interface BattleRecord {
  readonly kind: 'duel';
  readonly id: string;
  readonly rules: RuleSetId;
  readonly seats: readonly Seat[];
  readonly first: Side;
  /** By side, the fleet that it has to sink. */
  readonly targets: readonly Fleet[];
  readonly shots: readonly Cell[];
}

/** A duel of a person, on side 0, with the computer. The seed alone fixes the computer's fleet and the toss. */
export function newDuel(
  { id, seed, rules, level }: Pick<Setup, 'id' | 'seed' | 'rules' | 'level'>,
  fleet: Fleet,
): BattleRecord {
  return {
    kind: 'duel',
    id,
    rules,
    seats: [{ kind: 'person' }, { kind: 'computer', level, seed }],
    first: randomFor(seed, 'toss').pick([0, 1]),
    targets: [drawFleet(RULE_SETS[rules], randomFor(seed, 'fleet')), fleet],
    shots: [],
  };
}

const SEATING: Record<BattleRecord['kind'], readonly Seat['kind'][]> = { duel: ['person', 'computer'] };

/** Whether a record has the sides that its kind calls for. */
export function isSeatedRightly({ kind, seats, targets, first }: BattleRecord): boolean {
  const kinds = seats.map((seat) => seat.kind);
  return String(kinds) === String(SEATING[kind]) && targets.length === seats.length && first < seats.length;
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
