import type { Dialect } from 'kysely';

/** What differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly kind: 'sqlite' | 'postgres';
  /** Makes new connections each time. On PostgreSQL, a query fails after `timeoutMs`. */
  connect(timeoutMs?: number): Dialect;
  /** Frees what outlasts the connections. */
  release?(): void;
}

export class FolderInUse extends Error {
  constructor() {
    super('another Miniflota server is using it');
  }
}
