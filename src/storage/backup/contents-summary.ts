import type { PlayerDocument } from '../formats/player-format.ts';
import type { SeatDocument } from '../formats/seat-format.ts';
import type { Settings } from '../formats/settings-format.ts';
import { type Game, type GameDocument, isOver } from '../games/game.ts';
import { dateOf } from '../results/entry.ts';
import { standingsOf } from '../results/standings.ts';
import { NO_RECORDS, type Records } from '../results/stored-results.ts';

/** Everything that a device stores, or that a backup holds. */
export interface Contents {
  readonly settings: Settings | null;
  readonly records: Records;
  readonly games: readonly GameDocument[];
  readonly seats?: readonly SeatDocument[];
  readonly player?: PlayerDocument | undefined;
}

export const NO_CONTENTS: Contents = { settings: null, records: NO_RECORDS, games: [] };

/** The figures with which a player compares a backup and this device. */
export interface ContentsSummary {
  readonly finished: number;
  readonly unfinished: number;
  readonly lastFinishedOn: string | null;
}

export function summariseContents(
  { games, records }: Contents,
  isResumable: (game: Game) => boolean,
): ContentsSummary {
  const entries = records.ledger.entries;
  const lastDay = entries.at(-1)?.day;
  return {
    finished: standingsOf(entries, records.carryovers).reduce((sum, { played }) => sum + played, 0),
    unfinished: games.filter(({ game }) => !isOver(game) && !records.ledger.has(game.id) && isResumable(game))
      .length,
    lastFinishedOn: lastDay ? dateOf(lastDay) : null,
  };
}
