import { LRUCache } from 'lru-cache';
import { accept, type Result, refuse } from '../src/engine/result.ts';
import type { OnlineGameRefusal } from '../src/protocol/replies.ts';
import { readRow, rowOf } from './store/rows.ts';
import type { Store } from './store/store.ts';
import type { Ruling, Table } from './table.ts';

export interface Change {
  readonly before: Table;
  readonly after: Table;
}

const REMEMBERED = { max: 3000, ttl: 600_000 };

/**
 * The stored tables. Those in use are remembered, to save making their moves again, but only for as long as the
 * stored version agrees: a write compares it, and any other answer reads it.
 */
export class Tables {
  private readonly remembered = new LRUCache<string, Table>(REMEMBERED);

  constructor(private readonly store: Store) {}

  async find(code: string): Promise<Table | undefined> {
    const row = await this.store.read(code);
    if (!row) {
      this.remembered.delete(code);
      return undefined;
    }
    const known = this.remembered.get(code);
    return this.remember(known?.version === row.version ? known : readRow(row, known?.match));
  }

  /** Stores a new table unless its code is taken, and gives whichever has that code. */
  async add(table: Table): Promise<Table | undefined> {
    return (await this.store.insert(rowOf(table, Date.now()))) ? this.remember(table) : this.find(table.code);
  }

  /** Resolves once the change is stored. If another came first, `rule` is asked again about what that left. */
  async change(code: string, rule: (table: Table) => Ruling): Promise<Result<Change, OnlineGameRefusal>> {
    for (let guess = this.remembered.get(code); ; guess = undefined) {
      const before = guess ?? (await this.find(code));
      if (!before) return refuse('unknown-game');
      const ruling = rule(before);
      if (ruling.ok && ruling.value !== before) {
        const after = { ...ruling.value, version: before.version + 1 };
        if (await this.store.replace(rowOf(after, Date.now())))
          return accept({ before, after: this.remember(after) });
      } else if (!guess) {
        return ruling.ok ? accept({ before, after: before }) : ruling;
      }
    }
  }

  private remember(table: Table): Table {
    this.remembered.set(table.code, table);
    return table;
  }
}
