import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.ts';

function installBrowser(): void {
  const rootOnDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  console.log(
    `No Chrome or Chromium found: installing ${rootOnDebian ? "Debian's" : "Playwright's"} Chromium.`,
  );
  const command = rootOnDebian
    ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium'
    : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit' });
}

if (!findBrowser()) installBrowser();
console.log(`Browser tests use ${findBrowser()}`);
