import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function notInstalled(program: string, debianPackage: string): Error {
  return new Error(`${program} is not installed. On Debian: sudo apt-get install ${debianPackage}`);
}

/** Debian puts servers in `/usr/sbin`, which is only on root's PATH. */
export function findProgram(command: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, command)).find(existsSync);
}

/** The path of the first of these commands that is installed. */
export function requireProgram(commands: readonly [string, ...string[]], debianPackage: string): string {
  const found = commands.map(findProgram).find(Boolean);
  if (!found) throw notInstalled(commands[0], debianPackage);
  return found;
}
