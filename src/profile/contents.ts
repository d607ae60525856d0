import { dateOf } from './entry.ts';
import type { KeptSeat } from './formats/seat-format.ts';
import type { Settings } from './formats/settings-format.ts';
import { type Game, isOver, type KeptGame } from './game.ts';
import { NO_RECORDS, type Records } from './records.ts';
import { standingsOf } from './standings.ts';

/** Everything that a device keeps, or a backup holds. */
export interface Contents {
  readonly settings: Settings | null;
  readonly records: Records;
  readonly games: readonly KeptGame[];
  readonly seats?: readonly KeptSeat[];
}

export const NO_CONTENTS: Contents = { settings: null, records: NO_RECORDS, games: [] };

/** How much some contents come to, for a player to compare. */
export interface Holdings {
  readonly finished: number;
  readonly unfinished: number;
  readonly lastFinishedOn: string | null;
}

export function holdingsOf({ games, records }: Contents, isResumable: (game: Game) => boolean): Holdings {
  const entries = records.ledger.entries;
  const lastDay = entries.at(-1)?.day;
  return {
    finished: standingsOf(entries, records.carryovers).reduce((sum, { played }) => sum + played, 0),
    unfinished: games.filter(({ game }) => !isOver(game) && !records.ledger.has(game.id) && isResumable(game))
      .length,
    lastFinishedOn: lastDay ? dateOf(lastDay) : null,
  };
}
