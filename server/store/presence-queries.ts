import DataLoader from 'dataloader';
import { sql } from 'kysely';
import { BATCHING, rowSelector } from './batching.ts';
import type { StoreConnection } from './connection.ts';
import type { PresenceRow } from './schema.ts';

const selectRows = rowSelector<PresenceRow>({
  code: 'text',
  process: 'text',
  members: 'text',
  renewed_at: 'double precision',
});

/** Each process has one row for each room that its connections watch. */
export class PresenceQueries {
  private readonly reads = new DataLoader((codes: readonly string[]) => this.readAll(codes), BATCHING);
  private readonly writes = new DataLoader((rows: readonly PresenceRow[]) => this.writeAll(rows), BATCHING);

  constructor(private readonly connection: StoreConnection) {}

  read(code: string): Promise<PresenceRow[]> {
    return this.reads.load(code);
  }

  async write(row: PresenceRow): Promise<void> {
    await this.writes.load(row);
  }

  private async readAll(codes: readonly string[]): Promise<PresenceRow[][]> {
    const rows = await this.connection.query((db) =>
      db.selectFrom('miniflota_presence').selectAll().where('code', 'in', codes).execute(),
    );
    return codes.map((code) => rows.filter((row) => row.code === code));
  }

  private async writeAll(rows: readonly PresenceRow[]): Promise<readonly PresenceRow[]> {
    // PostgreSQL refuses to write one row twice in a statement.
    const latest = [...new Map(rows.map((row) => [row.code, row])).values()];
    await this.connection.transaction((db) =>
      sql`
        insert into miniflota_presence (code, process, members, renewed_at) ${selectRows(latest)} where true
        on conflict (code, process) do update set members = excluded.members, renewed_at = excluded.renewed_at`.execute(
        db,
      ),
    );
    return rows;
  }
}
