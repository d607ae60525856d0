import { accessSync, constants, existsSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';

export const storeFileIn = (folder: string): string => join(folder, 'miniflota.sqlite');

export const isBusy = (error: unknown): boolean => String(Object(error).code).startsWith('SQLITE_BUSY');

/** Opens a file for writing and runs `setUp` on it, or throws. */
export function openFile(file: string, setUp: string): Database.Database {
  // SQLite would silently open the file read-only, and it would stay read-only after the permissions are fixed.
  for (const each of [file, `${file}-wal`, `${file}-shm`].filter(existsSync))
    accessSync(each, constants.W_OK);
  const database = new Database(file);
  try {
    database.exec(`pragma busy_timeout = 0; ${setUp}`);
  } catch (error) {
    database.close();
    throw error;
  }
  return database;
}
