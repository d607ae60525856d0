import type { GameDocument } from '../games/game.ts';
import { entryOf } from './entry.ts';
import { Ledger } from './ledger.ts';
import { type HidingPlaces, mergedHidingPlaces, withHidingPlace } from './past-fleets.ts';
import { type Carryover, withCarryover } from './standings.ts';

/** All that is remembered of finished games. Standings and streaks are worked out from it. */
export interface Records {
  readonly ledger: Ledger;
  readonly carryovers: readonly Carryover[];
  readonly hidingPlaces: HidingPlaces;
}

export const NO_RECORDS: Records = { ledger: Ledger.of([]), carryovers: [], hidingPlaces: {} };

export function isCounted({ ledger, carryovers }: Records, id: string): boolean {
  return ledger.has(id) || carryovers.some(({ ids }) => ids.includes(id));
}

/** Games that version 1 counted, of which the ledger may have no entry. */
export function carriedIds({ carryovers }: Records, prefix: string): string[] {
  return carryovers.flatMap(({ ids }) => ids.filter((id) => id.startsWith(prefix)));
}

/** Counts a finished game, once. */
export function withGame(records: Records, { game, finishedOn }: GameDocument): Records {
  if (records.ledger.has(game.id)) return records;
  return {
    ...records,
    ledger: records.ledger.followedBy(Ledger.of([entryOf(game, finishedOn)])),
    hidingPlaces: withHidingPlace(records.hidingPlaces, game),
  };
}

/** A union, so doing it twice changes nothing. */
export function mergedRecords(
  ours: Records,
  theirs: Records,
  unite: 'followedBy' | 'interleavedWith',
): Records {
  return {
    ledger: ours.ledger[unite](theirs.ledger),
    carryovers: theirs.carryovers.reduce(withCarryover, ours.carryovers),
    hidingPlaces: mergedHidingPlaces(ours.hidingPlaces, theirs.hidingPlaces),
  };
}
