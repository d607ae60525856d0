import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { FolderInUse } from './backend.ts';

export const isBusy = (error: unknown): boolean => String(Object(error).code).startsWith('SQLITE_BUSY');

/**
 * Two servers on one SQLite file cannot announce to each other's players, so one holds the folder. The lock is an
 * open transaction on an empty file, which the system frees however the process ends. Returns how to unlock.
 */
export function lockFolder(folder: string): () => void {
  // It holds the fleets of games in progress.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new Database(join(folder, 'miniflota.sqlite-lock'));
  try {
    lock.exec('pragma busy_timeout = 0; pragma journal_mode = off; begin immediate');
  } catch (error) {
    lock.close();
    throw isBusy(error) ? new FolderInUse() : error;
  }
  return () => lock.close();
}
