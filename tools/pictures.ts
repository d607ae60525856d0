// Renders the app icons from their drawing. Launchers and iOS take no SVG.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './find-browser.ts';

const browser = await chromium.launch({ executablePath: findBrowser() });
const drawing = readFileSync('assets/art/icon.svg').toString('base64');
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="margin:0"><img width="${size}" src="data:image/svg+xml;base64,${drawing}">`,
  );
  await page.screenshot({ path: `assets/public/icon-${size}.png` });
}
await browser.close();
