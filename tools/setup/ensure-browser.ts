import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { browserInstaller, findBrowser, findFullBrowser } from './find-browser.ts';

const OS_RELEASE = '/etc/os-release';

if (!findFullBrowser()) {
  const osRelease = existsSync(OS_RELEASE) ? readFileSync(OS_RELEASE, 'utf8') : '';
  const command = browserInstaller(osRelease, process.getuid?.() === 0);
  console.log(`No Chrome or Chromium found. Running: ${command}`);
  execSync(command, { stdio: 'inherit' });
}
console.log(`Browser tests use ${findBrowser()}`);
