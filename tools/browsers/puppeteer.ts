// Playwright drives only its own patched Firefox. Puppeteer drives the one that people install.
import { type LaunchOptions, launch } from 'puppeteer-core';
import { findBrowser } from '../setup/find-browser.ts';
import { notInstalled, requireProgram } from '../setup/programs.ts';
import type { Driver } from './driver.ts';

async function open(options: LaunchOptions): Promise<Driver> {
  const browser = await launch(options);
  try {
    const page = await browser.newPage();
    return {
      version: await browser.version(),
      resize: (size) => page.setViewport(size),
      visit: async (address) => void (await page.goto(address)),
      evaluate: (expression) => page.evaluate(expression),
      click: ({ x, y }) => page.mouse.click(x, y),
      screenshot: async () => Buffer.from(await page.screenshot()),
      close: () => browser.close(),
    };
  } catch (error) {
    await browser.close();
    throw error;
  }
}

export function openFirefox(): Promise<Driver> {
  return open({
    browser: 'firefox',
    executablePath: requireProgram(['firefox-esr', 'firefox'], 'firefox-esr'),
  });
}

export function openChromiumWithoutWebGl(): Promise<Driver> {
  const executablePath = findBrowser();
  if (!executablePath) throw notInstalled('chromium', 'chromium');
  // Chromium refuses to start its sandbox as root, which is how containers run it.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return open({ executablePath, args: ['--disable-3d-apis', '--disable-gpu', ...asRoot] });
}
