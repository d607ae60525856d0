import { LRUCache } from 'lru-cache';
import { accept, type Result, refuse } from '../../src/engine/result.ts';
import type { OnlineGameRefusal } from '../../src/protocol/replies.ts';
import type { GameQueries } from '../store/game-queries.ts';
import { readGame, readMatch, writeOf } from '../store/row-mapping.ts';
import type { OnlineGame, Transition } from './online-game.ts';
import { type Shot, withShot } from './shots.ts';

export interface Change {
  readonly before: OnlineGame;
  readonly after: OnlineGame;
}

const CACHE_OPTIONS = { max: 10_000 };

/**
 * Loads and stores online games. Games in use are cached, which saves reading and replaying their moves. The cache is
 * never trusted alone: a write compares the stored version, and a read checks it.
 */
export class GameRepository {
  private readonly cache = new LRUCache<string, OnlineGame>(CACHE_OPTIONS);

  constructor(private readonly store: GameQueries) {}

  async find(code: string): Promise<OnlineGame | undefined> {
    if (this.cache.has(code)) {
      const [stamp, cached] = [await this.store.stampOf(code), this.cache.get(code)];
      if (cached && cached.createdAt === stamp?.created_at && cached.version === stamp.version) return cached;
    }
    const rows = await this.store.read(code);
    const [row] = rows;
    if (!row) {
      this.cache.delete(code);
      return undefined;
    }
    const { round, move_count } = row;
    const known = this.cache.get(code);
    // Moves are only ever added, so those of the cached round need not be read again.
    const isSameRound = known?.createdAt === row.created_at && known.round === round;
    const earlier = isSameRound && known.match.events.length <= move_count ? known.match : undefined;
    const moves = await this.store.readMoves({
      code,
      round,
      from: earlier?.events.length ?? 0,
      to: move_count,
    });
    return this.addToCache(readGame(rows, readMatch(row, moves, earlier)));
  }

  /**
   * Brings the cache up to a shot that another process has stored, so that the answering shot needs no read. Returns
   * the game after the shot, or nothing if the cache has neither that version nor the one before.
   */
  addShot(code: string, shot: Shot): OnlineGame | undefined {
    const cached = this.cache.get(code);
    if (cached?.createdAt !== shot.createdAt) return undefined;
    if (cached.version === shot.version) return cached;
    return cached.version === shot.version - 1 ? this.addToCache(withShot(cached, shot)) : undefined;
  }

  /** Stores a new game, unless its code is taken or it repeats an open challenge. Returns whether it did. */
  add(game: OnlineGame): Promise<boolean> {
    return this.store.insert(writeOf(undefined, game, Date.now()));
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
        if (!(await this.store.update(writeOf(before, after, Date.now())))) continue;
        // A player who has just taken a seat may have changed their key since it was read, so the game is read again.
        if (after.seats === before.seats) this.addToCache(after);
        else this.cache.delete(code);
        return accept({ before, after });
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
