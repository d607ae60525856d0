import { type RawBuilder, sql } from 'kysely';

/** For `DataLoader`. Calls made in one turn of the event loop share a query, or a transaction's wait for the disk. */
export const BATCHING = { cache: false, batchScheduleFn: setImmediate, maxBatchSize: 64 };

/**
 * Returns a function that runs a callback in the next turn of the event loop, but no sooner than `gapMs` after the
 * last one. So a quiet server does not wait, and a busy one makes larger batches.
 */
export function pacedSchedule(gapMs: number): (callback: () => void) => void {
  let lastAt = -gapMs;
  return (callback) => {
    const run = (): void => {
      lastAt = performance.now();
      callback();
    };
    const waitMs = lastAt + gapMs - performance.now();
    if (waitMs > 0) setTimeout(run, waitMs);
    else setImmediate(run);
  };
}

type ColumnType = 'text' | 'integer' | 'double precision';

/**
 * Returns a function that makes a `select` of the given rows. They are sent as one JSON parameter, because
 * a parameter for each value is slow to compile, and gives each size of batch a statement of its own.
 */
export function rowSelector<Row>(
  types: Partial<Record<keyof Row & string, ColumnType>>,
): (rows: readonly Row[]) => RawBuilder<Row> {
  const names = Object.keys(types) as (keyof Row & string)[];
  const columns = sql.raw(
    names.map((name, index) => `cast(value ->> ${index} as ${types[name]}) as ${name}`).join(', '),
  );
  return (rows) => {
    // PostgreSQL's `json_each` takes an object, but not an array.
    const json = JSON.stringify({ ...rows.map((row) => names.map((name) => row[name])) });
    return sql`select ${columns} from json_each(${json})`;
  };
}
