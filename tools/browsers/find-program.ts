import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function notInstalled(program: string, debianPackage: string): Error {
  return new Error(`${program} is not installed. On Debian: sudo apt-get install ${debianPackage}`);
}

/** The path of the first of these commands that is installed. */
export function findProgram(commands: readonly [string, ...string[]], debianPackage: string): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw notInstalled(commands[0], debianPackage);
  return found;
}
