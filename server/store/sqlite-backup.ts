import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf } from '../log.ts';
import { openFile, storeFileIn } from './sqlite-file.ts';

/** A server that is starting or stopping locks the file for a moment. */
const LOCK_WAIT_MS = 5000;

function copy(source: string, target: string): void {
  // The copy is private, because it holds the fleets of games in progress.
  const descriptor = openSync(target, 'wx', 0o600);
  try {
    // The statement reads one snapshot, and does not hold up a server's writes.
    openFile(
      source,
      `pragma busy_timeout = ${LOCK_WAIT_MS}; vacuum into '${target.replaceAll("'", "''")}'`,
    ).close();
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Copies the store in a folder to a new file, which gets its name only once it is whole and on disk. */
export function backUp(folder: string, file: string): void {
  const source = storeFileIn(folder);
  if (!statSync(source, { throwIfNoEntry: false }))
    throw new Error(`there is no store in ${folder}. Name the server's folder with --data.`);
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error(`${file} is a folder. Name a new file in it.`);
  if (existing) throw new Error(`${file} exists already, and a backup replaces nothing. Name a new file.`);
  if (!existsSync(dirname(file))) throw new Error(`there is no folder ${dirname(file)}.`);
  const partial = `${file}.${process.pid}.partial`;
  try {
    copy(source, partial);
    renameSync(partial, file);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new Error(`no backup was made: ${causeOf(error)}`);
  }
}
