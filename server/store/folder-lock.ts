import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { FolderInUse } from './backend.ts';
import { isBusy, openFile } from './sqlite-file.ts';

/**
 * Two servers on one SQLite file cannot announce to each other's players, so one holds the folder. The lock is an
 * open transaction on an empty file, which the system frees however the process ends. Returns how to unlock.
 */
export function lockFolder(folder: string): () => void {
  // It holds the fleets of games in progress.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    const lock = openFile(
      join(folder, 'miniflota.sqlite-lock'),
      'pragma journal_mode = off; begin immediate',
    );
    return () => lock.close();
  } catch (error) {
    throw isBusy(error) ? new FolderInUse() : error;
  }
}
