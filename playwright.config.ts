import { defineConfig } from '@playwright/test';
import { findBrowser } from './tools/setup/find-browser.ts';

const PORT = Number(process.env.TEST_PORT ?? 4179);

export default defineConfig({
  projects: [
    { name: 'quick', testDir: 'tests/browser', grepInvert: /@long/ },
    { name: 'long', testDir: 'tests', grep: /@long|long[\\/]/, timeout: 3_600_000 },
  ],
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than the cores of CI, because tests spend some of their time waiting.
  workers: 3,
  reporter: 'list',
  // Generous, since WebGL is rendered in software here. Tests wait on states, so a pass never takes this long.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    serviceWorkers: 'block',
    locale: 'en-US',
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: findBrowser() },
  },
  webServer: {
    command: `node bin/miniflota.js --port ${PORT} --data test-results/data`,
    port: PORT,
    stderr: 'ignore',
  },
});
