import type { Dialect } from 'kysely';

/** What differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly kind: 'sqlite' | 'postgres';
  /** Opens new connections on each call. On PostgreSQL, a query fails after `timeoutMs`. */
  connect(timeoutMs?: number): Dialect;
  /** Frees anything that outlasts the connections, such as the lock on SQLite's folder. */
  release?(): void;
}

/** PostgreSQL plans a statement that starts with this only once on each connection. Its text must not vary. */
export const PREPARE = '/* prepare */';

export class FolderInUse extends Error {
  constructor() {
    super('another Miniflota server is using it');
  }
}
