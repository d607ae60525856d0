import { type CreateTableBuilder, type Kysely, sql } from 'kysely';
import type { Backend } from './backend.ts';

/** Each table's primary key, and its columns. A column may be null only if its type ends in `?`. */
type Tables = Readonly<Record<string, readonly [readonly string[], Readonly<Record<string, string>>]>>;

export async function createTables(
  { schema }: Pick<Kysely<unknown>, 'schema'>,
  kind: Backend['kind'],
  tables: Tables,
): Promise<void> {
  for (const [name, [key, columns]] of Object.entries(tables)) {
    let table: CreateTableBuilder<string, string> = schema.createTable(name);
    for (const [column, type] of Object.entries(columns))
      table = table.addColumn(column, sql.raw(type.replace('?', '')), (builder) =>
        type.endsWith('?') ? builder : builder.notNull(),
      );
    table = table.addPrimaryKeyConstraint(`${name}_pkey`, [...key]);
    // SQLite then stores the rows in the key's order, so that a game's moves lie together.
    await (kind === 'sqlite' ? table.modifyEnd(sql`without rowid`) : table).execute();
  }
}
