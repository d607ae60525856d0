import { computed, type ReadonlySignal } from '@preact/signals-core';
import { GAME_PREFIX, gameDoc, RECORDS } from '../keys.ts';
import { modeIn } from '../results/entry.ts';
import { NO_RECORDS, type Records, withGame } from '../results/records.ts';
import { type Edit, edit, type Store } from '../store.ts';
import {
  type Game,
  type GameDocument,
  hasProgress,
  isOver,
  newGameDocument,
  overtakes,
  supersedes,
} from './game.ts';

/** Finished games stay whole, for review, while they are this recent: among all, or among those of their mode. */
const RECENT = { ofAll: 50, ofMode: 10 };

export interface Clock {
  now(): number;
  /** The player's calendar day, as YYYY-MM-DD. */
  today(): string;
}

export const removal = (id: string): Edit => edit(gameDoc(id), () => null);

/** Removes a game unless it has been finished meanwhile, here or in another tab. */
const discarding = (id: string): Edit =>
  edit(gameDoc(id), (kept) => (kept && isOver(kept.game) ? kept : null));

/**
 * The stored games, one document each. A game that ends is stored whole first and counted afterwards, and any
 * tab counts one that it finds uncounted, so no interruption can lose a result.
 */
export class Games {
  readonly ids: ReadonlySignal<readonly string[]> = computed(() =>
    this.store.keys(GAME_PREFIX).map((key) => key.slice(GAME_PREFIX.length)),
  );
  /** Oldest first. Games in the ledger are not even read. */
  private readonly uncounted = computed(() =>
    this.uncountedIds()
      .flatMap((id) => this.store.read(gameDoc(id)) ?? [])
      .sort((one, other) => one.startedAt - other.startedAt || one.game.id.localeCompare(other.game.id)),
  );
  readonly unfinished: ReadonlySignal<readonly GameDocument[]> = computed(() =>
    this.uncounted.value.filter(({ game }) => !isOver(game)),
  );
  /** The one saved game. If two tabs each saved one at the same moment, the other is merely unfinished. */
  readonly saved: ReadonlySignal<Game | undefined> = computed(
    () => this.unfinished.value.findLast(({ isSaved }) => isSaved)?.game,
  );

  constructor(
    private readonly store: Store,
    private readonly records: ReadonlySignal<Records>,
    private readonly clock: Clock,
  ) {}

  /** Whether a player has done anything to a game that lives only in this page. */
  get hasUnsavedWork(): boolean {
    const keys = this.store.unsaved.value
      .map(({ doc }) => doc.key)
      .filter((key) => key.startsWith(GAME_PREFIX));
    const games = keys.flatMap((key) => this.store.read(gameDoc(key.slice(GAME_PREFIX.length))) ?? []);
    return games.some(({ game }) => hasProgress(game));
  }

  find(id: string): Game | undefined {
    this.store.inspect(gameDoc(id));
    const game = this.store.read(gameDoc(id))?.game;
    // A puzzle may have been finished on another device, and merged from there without its moves.
    return game && (isOver(game) || !this.records.peek().ledger.has(id)) ? game : undefined;
  }

  /** The stored state of a game, if another tab has played on from ours. */
  overtaking(ours: Game): Game | undefined {
    this.store.refresh();
    const stored = this.store.read(gameDoc(ours.id))?.game;
    return stored && overtakes(stored, ours) ? stored : undefined;
  }

  /** Whether a game has gone from the storage without being finished. */
  lacks({ id }: Game): boolean {
    return !this.ids.peek().includes(id) && !this.records.peek().ledger.has(id);
  }

  /** Stores a new game, and then discards those that it replaces. */
  begin(game: Game, replaced: readonly Game[] = []): void {
    const others = replaced.filter(({ id }) => id !== game.id);
    this.store.write(this.keeping(game), ...others.map(({ id }) => discarding(id)));
    this.countFinished();
  }

  /** Stores the next state of a game, unless another tab has played on from `before`. Tells whether it did. */
  keep(next: Game, before: Game): boolean {
    if (this.overtaking(before)) return false;
    this.store.write(this.keeping(next));
    this.countFinished();
    return true;
  }

  /** Makes a game the saved one, in place of any other. If storage refuses, nothing changes. */
  save(game: Game): boolean {
    const replaced = this.saved.peek();
    const saving = edit(gameDoc(game.id), (kept) => kept && { ...kept, isSaved: true });
    const edits = [
      this.keeping(game),
      saving,
      ...(replaced && replaced.id !== game.id ? [discarding(replaced.id)] : []),
    ];
    return this.store.transact(edits) === null;
  }

  inspect(): void {
    for (const id of this.uncountedIds()) this.store.inspect(gameDoc(id));
  }

  countFinished(): void {
    const finished = this.uncounted.peek().filter(({ game }) => isOver(game));
    if (finished.length === 0) return;
    finished.sort((one, other) => one.playedAt - other.playedAt);
    this.store.write(edit(RECORDS, (records) => finished.reduce(withGame, records ?? NO_RECORDS)));
    for (const { game } of finished) this.store.release(gameDoc(game.id));
    this.dropOld();
  }

  /** Drops the moves of games that are no longer recent, once their entries are safely stored. */
  dropOld(): void {
    if (this.store.unsaved.peek().length > 0) return;
    const stored = new Set(this.ids.peek());
    const later = new Map<string, number>();
    const old = this.records
      .peek()
      .ledger.entries.toReversed()
      .filter(({ id, category }, rank) => {
        const rankInMode = later.get(modeIn(category)) ?? 0;
        later.set(modeIn(category), rankInMode + 1);
        return stored.has(id) && rank >= RECENT.ofAll && rankInMode >= RECENT.ofMode;
      });
    this.store.transact(old.map(({ id }) => removal(id)));
  }

  private uncountedIds(): string[] {
    const { ledger } = this.records.value;
    return this.ids.value.filter((id) => !ledger.has(id));
  }

  private keeping(game: Game): Edit {
    const [now, finishedOn] = [this.clock.now(), isOver(game) ? this.clock.today() : null];
    return edit(gameDoc(game.id), (kept) =>
      kept && !supersedes(game, kept.game)
        ? kept
        : { ...(kept ?? newGameDocument(game, now)), game, playedAt: now, finishedOn },
    );
  }
}
