import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { FolderInUse } from './backend.ts';
import { isBusy, openFile } from './sqlite-file.ts';

/**
 * Lets only one server use a folder, because two servers on one SQLite file could not send announcements to
 * each other's players. The lock is an open transaction on an empty file, so the operating system frees it
 * however the process ends. Returns a function that unlocks the folder.
 */
export function lockFolder(folder: string): () => void {
  // The folder is private, because it holds the fleets of games in progress.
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
