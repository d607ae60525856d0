// Each finished round of an online game is stored on the device as a game of its own, for Records and Review.
import { applyAll, startMatch } from '../../../engine/match/match.ts';
import { localDateOf } from '../../../platform/today.ts';
import type { FinishedRound, OnlineGameView } from '../../../protocol/replies.ts';
import { NO_CONTENTS } from '../../../storage/backup/contents-summary.ts';
import { type Game, newGameDocument, PERSON } from '../../../storage/games/game.ts';
import type { Profile } from '../../../storage/profile.ts';
import { NO_RECORDS, type Records } from '../../../storage/results/stored-results.ts';

type Round = Pick<OnlineGameView, 'code' | 'round' | 'rules' | 'viewerStarts' | 'rival' | 'record'>;

/**
 * The id is the same on all of a player's devices, so a merge counts the game once, and differs between its two seats.
 * A round that is in the ledger already keeps its id, whose middle part may come from a seat's secret.
 */
function idOf({ code, round, viewerStarts }: Round, { ledger }: Records): string {
  const counted = ledger.entriesStartingWith(`${code}-`).find(({ id }) => id.endsWith(`-${round}`));
  return counted?.id ?? `${code}-${viewerStarts ? 'first' : 'second'}-${round}`;
}

/** Undefined until the round has ended. */
export function finishedGame(round: Round, records = NO_RECORDS): Game | undefined {
  const { record, rules, viewerStarts, rival } = round;
  const match = record && applyAll(startMatch({ rules, first: viewerStarts ? 0 : 1, isHunt: false }), record);
  if (!match?.ok || match.value.winner === null) return undefined;
  const id = idOf(round, records);
  return {
    id,
    mode: 'online',
    seed: id,
    isSeeded: false,
    notes: {},
    players: [PERSON, { kind: 'remote' }],
    match: match.value,
    ...(rival && { names: ['', rival] }),
  };
}

/** Adds the rounds that Records lacks, each on the day that it ended. */
export function storeHistory(profile: Profile, rounds: readonly FinishedRound[]): void {
  const games = rounds.flatMap((round) => {
    const game = finishedGame(round, profile.records.peek());
    return game
      ? { ...newGameDocument(game, round.endedAt), finishedOn: localDateOf(new Date(round.endedAt)) }
      : [];
  });
  profile.restore({ ...NO_CONTENTS, games }, 'merge');
}
