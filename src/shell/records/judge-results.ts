// Finished games as their modes judge them. The ledger itself stores only who sank a fleet, and in how many shots.

import { type GameResult, gameResultOf, starsAgainstPar } from '../../engine/match/par.ts';
import type { Game } from '../../storage/games/game.ts';
import { categoryOf, type Entry, modeIn } from '../../storage/results/entry.ts';
import { type Standing, standingOf, standingsOf } from '../../storage/results/standings.ts';
import type { Records } from '../../storage/results/stored-results.ts';
import { findGameType, type Modes } from '../games/game-types.ts';

export function resultOfEntry(modes: Modes, { category, winner, shots, par }: Entry): GameResult {
  const { isContest } = findGameType(modes, modeIn(category)) ?? {};
  return gameResultOf(winner === 0 ? 'victory' : 'defeat', shots, { par, isContest });
}

/** A puzzle's entry, with the winner and the stars that follow from its par. A draw is no win. */
export function judged(modes: Modes, entry: Entry): Entry {
  const { par, shots, stars } = entry;
  if (par === 0) return entry;
  const result = resultOfEntry(modes, entry);
  // The LED board has no stars, so its entries store none.
  const hasStars = stars > 0 && result !== 'defeat';
  return {
    ...entry,
    winner: result === 'victory' ? 0 : 1,
    stars: hasStars ? starsAgainstPar(shots, par) : 0,
  };
}

export function standingsIn(modes: Modes, { ledger, carryovers }: Records): Standing[] {
  return standingsOf(
    ledger.entries.map((entry) => judged(modes, entry)),
    carryovers,
  );
}

/** Whether a game has beaten an earlier best, and still holds it. */
export function beatsEarlierBest(modes: Modes, { ledger, carryovers }: Records, game: Game): boolean {
  if (findGameType(modes, game.mode)?.isUnranked || !ledger.has(game.id)) return false;
  const category = categoryOf(game);
  const entries = ledger.entries
    .filter((entry) => entry.category === category)
    .map((entry) => judged(modes, entry));
  const bestOf = (some: readonly Entry[]): string | undefined =>
    standingOf(category, some, carryovers).best?.id;
  const earlier = bestOf(
    entries.slice(
      0,
      entries.findIndex(({ id }) => id === game.id),
    ),
  );
  return earlier !== undefined && earlier !== game.id && bestOf(entries) === game.id;
}
