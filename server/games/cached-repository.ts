import { LRUCache } from 'lru-cache';
import { accept, type Result, refuse } from '../../src/engine/result.ts';
import type { OnlineGameRefusal } from '../../src/protocol/replies.ts';
import type { GameQueries } from '../store/game-queries.ts';
import { readRow, rowOf } from '../store/row-mapping.ts';
import type { OnlineGame, Transition } from './online-game.ts';

export interface Change {
  readonly before: OnlineGame;
  readonly after: OnlineGame;
}

const CACHE_OPTIONS = { max: 3000, ttl: 600_000 };

/**
 * Loads and stores online games. Games in use are cached, which saves replaying their moves. The cache is
 * never trusted alone: a write compares the stored version, and every other result comes from a fresh read.
 */
export class GameRepository {
  private readonly cache = new LRUCache<string, OnlineGame>(CACHE_OPTIONS);

  constructor(private readonly store: GameQueries) {}

  async find(code: string): Promise<OnlineGame | undefined> {
    const row = await this.store.read(code);
    if (!row) {
      this.cache.delete(code);
      return undefined;
    }
    const known = this.cache.get(code);
    return this.addToCache(known?.version === row.version ? known : readRow(row, known?.match));
  }

  /** Stores a new game unless its code is taken. Returns whichever game has that code. */
  async add(game: OnlineGame): Promise<OnlineGame | undefined> {
    return (await this.store.insert(rowOf(game, Date.now()))) ? this.addToCache(game) : this.find(game.code);
  }

  /** Resolves once the change is stored. If another write came first, `update` runs again on the newer game. */
  async change(
    code: string,
    update: (game: OnlineGame) => Transition,
  ): Promise<Result<Change, OnlineGameRefusal>> {
    for (let cached = this.cache.get(code); ; cached = undefined) {
      const before = cached ?? (await this.find(code));
      if (!before) return refuse('unknown-game');
      const transition = update(before);
      if (transition.ok && transition.value !== before) {
        const after = { ...transition.value, version: before.version + 1 };
        if (await this.store.replace(rowOf(after, Date.now())))
          return accept({ before, after: this.addToCache(after) });
      } else if (!cached) {
        return transition.ok ? accept({ before, after: before }) : transition;
      }
    }
  }

  private addToCache(game: OnlineGame): OnlineGame {
    this.cache.set(game.code, game);
    return game;
  }
}
