import type { GameDocument } from '../games/game.ts';
import { entryOf } from './entry.ts';
import { Ledger } from './ledger.ts';
import { mergedPastFleets, type PastFleets, withPastFleet } from './past-fleets.ts';
import { type Carryover, withCarryover } from './standings.ts';

/** Everything that is stored for ever about finished games. Standings and streaks are computed from this. */
export interface Records {
  readonly ledger: Ledger;
  readonly carryovers: readonly Carryover[];
  readonly pastFleets: PastFleets;
}

export const NO_RECORDS: Records = { ledger: Ledger.of([]), carryovers: [], pastFleets: {} };

export function isCounted({ ledger, carryovers }: Records, id: string): boolean {
  return ledger.has(id) || carryovers.some(({ ids }) => ids.includes(id));
}

/** The ids of games that version 1 counted. The ledger may have no entry for them. */
export function carryoverIds({ carryovers }: Records, prefix: string): string[] {
  return carryovers.flatMap(({ ids }) => ids.filter((id) => id.startsWith(prefix)));
}

/** Counts a finished game, unless it is counted already. */
export function withGame(records: Records, { game, finishedOn }: GameDocument): Records {
  if (records.ledger.has(game.id)) return records;
  return {
    ...records,
    ledger: records.ledger.followedBy(Ledger.of([entryOf(game, finishedOn)])),
    pastFleets: withPastFleet(records.pastFleets, game),
  };
}

/** The union of two records. `order` names the `Ledger` method that joins their rows. Merging twice changes nothing. */
export function mergedRecords(
  ours: Records,
  theirs: Records,
  order: 'followedBy' | 'interleavedWith',
): Records {
  return {
    ledger: ours.ledger[order](theirs.ledger),
    carryovers: theirs.carryovers.reduce(withCarryover, ours.carryovers),
    pastFleets: mergedPastFleets(ours.pastFleets, theirs.pastFleets),
  };
}
