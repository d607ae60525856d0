import pLimit from 'p-limit';
import type { StoreConnection } from './connection.ts';

export type Queryable = Pick<StoreConnection, 'query' | 'transaction'>;

/** Fewer than PostgreSQL's pool has connections. */
const MAX_CONCURRENT = 4;

/**
 * For the queries that are not batched. A burst of them waits here, so that moves and the heartbeat still find a
 * free connection.
 */
export function limitedConnection(connection: StoreConnection): Queryable {
  const limit = pLimit(MAX_CONCURRENT);
  return {
    query: (run) => limit(() => connection.query(run)),
    transaction: (run) => limit(() => connection.transaction(run)),
  };
}
