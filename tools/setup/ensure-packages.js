// Runs `npm ci` if a package is missing or has the wrong version. This file is plain JavaScript, because it
// runs before any package is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isMissing([folder, locked]) {
  if (folder === '' || locked.optional) return false;
  const manifest = `${folder}/package.json`;
  return !existsSync(manifest) || readJson(manifest).version !== locked.version;
}

if (Object.entries(readJson('package-lock.json').packages).some(isMissing)) {
  console.error('Installing packages…');
  // Progress goes to standard error, so that a command's own output can still be piped.
  const install = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  process.exit(install.status ?? 1);
}
