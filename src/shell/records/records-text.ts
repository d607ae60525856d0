import { gameRef } from '../../storage/keys.ts';
import { type Entry, modeIn } from '../../storage/results/entry.ts';
import { describeEntry, figuresOf, nameOfCategory, nameOfEntry } from '../games/describe-game.ts';
import { findGameType } from '../games/game-types.ts';
import type { App } from '../mode.ts';
import { standingsIn } from './judge-results.ts';

interface RecordsText {
  readonly lines: readonly string[];
  readonly standings: readonly { name: string; figures: readonly (readonly [string, string])[] }[];
  readonly games: readonly { id: string; name: string; about: string }[];
}

export function recordsText(app: App): RecordsText {
  const { modes, profile, store } = app;
  const stored = new Set(profile.games.ids.value);
  const withOpponent = (name: string, { id, category }: Entry): string => {
    const opponent =
      findGameType(modes, modeIn(category))?.namesOpponent && store.read(gameRef(id))?.game.names?.[1];
    return opponent ? `${name} · ${opponent}` : name;
  };
  return {
    lines: modes.flatMap((mode) => mode.recordsLine?.(app) ?? []),
    standings: standingsIn(modes, profile.records.value)
      .map((standing) => ({
        name: nameOfCategory(modes, standing.category),
        figures: figuresOf(modes, standing),
      }))
      .filter(({ figures }) => figures.length > 0),
    games: profile.records.value.ledger.entries
      .filter(({ id, category }) => stored.has(id) && findGameType(modes, modeIn(category)))
      .reverse()
      .map((entry) => ({
        id: entry.id,
        name: withOpponent(nameOfEntry(modes, entry), entry),
        about: describeEntry(modes, entry),
      })),
  };
}
