import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The headless shell builds no window for each page, so the tests take two thirds of the time. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

/**
 * Ubuntu's `chromium` is either a stub that asks for a snap, or a snap whose sandbox Playwright cannot drive.
 */
function isDrivable(command: string): boolean {
  const { status, stdout } = spawnSync(command, ['--version'], { encoding: 'utf8' });
  return status === 0 && !/\bsnap\b/.test(stdout);
}

function findAmong(
  commands: readonly string[],
  { CHROME_PATH, PATH = '' }: NodeJS.ProcessEnv,
): string | undefined {
  const onPath = commands.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command)));
  return (
    CHROME_PATH ||
    onPath.filter(existsSync).find(isDrivable) ||
    [...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  );
}

/** The Chrome or Chromium to test with: `CHROME_PATH`, else an installed one, else Playwright's own. */
export function findBrowser(environment = process.env): string | undefined {
  return findAmong([HEADLESS_SHELL, ...COMMANDS], environment);
}

/** For the tests of notifications, which the headless shell lacks. */
export function findFullBrowser(): string | undefined {
  return findAmong(COMMANDS, process.env);
}

/**
 * Returns the command that installs a browser, given the text of `/etc/os-release`. Only Debian packages a
 * plain Chromium.
 */
export function browserInstaller(osRelease: string, isRoot: boolean): string {
  if (!isRoot) return 'npx playwright install chromium';
  return /^ID="?debian\b/m.test(osRelease)
    ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium chromium-headless-shell fonts-liberation'
    : 'npx playwright install --with-deps chromium';
}
