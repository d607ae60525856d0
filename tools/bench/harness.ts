import type { Browser, BrowserContextOptions, Locator, Page } from '@playwright/test';
import type { StaticHost } from './static-host.ts';

export interface Harness {
  readonly browser: Browser;
  readonly site: StaticHost;
}

export interface Measurement {
  readonly name: string;
  readonly measured: string;
  readonly target: string;
  readonly isMet: boolean;
}

export function quantile(values: readonly number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ??
    Number.NaN
  );
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export async function repeat<Value>(count: number, measure: () => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  while (values.length < count) values.push(await measure());
  return values;
}

/** Runs `use` on a phone-sized page with nothing cached or stored. */
export async function onFreshPage<Value>(
  { browser }: Harness,
  use: (page: Page) => Promise<Value>,
  options: BrowserContextOptions = {},
): Promise<Value> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    serviceWorkers: 'block',
    ...options,
  });
  // tsx wraps named functions in a `__name` helper, even the functions that are sent to the page.
  await context.addInitScript('globalThis.__name = (value) => value');
  try {
    return await use(await context.newPage());
  } finally {
    await context.close();
  }
}

export function opponentCell(page: Page, row: number, col: number): Locator {
  return page.getByRole('grid', { name: 'Enemy waters' }).getByLabel(`Row ${row}, column ${col}:`);
}

/** Opens a battle in which the player starts. Under Mini, the ships are at 6 6 and 7 6, at 3 2, and at 2 4. */
export async function openBattle(
  page: Page,
  { site }: Harness,
  { speed = 'normal', rules = 'mini' } = {},
): Promise<void> {
  const settings = JSON.stringify({ format: 'miniflota-settings', version: 1, settings: { speed } });
  await page.addInitScript((text) => localStorage.setItem('miniflota:settings', text), settings);
  await page.goto(`${site.address}?mode=classic&seed=harbour&rules=${rules}`);
  await page.locator('#stage.is-ready').waitFor();
  await page.getByRole('button', { name: 'Start battle' }).tap();
  await page.locator('.status.is-ours', { hasText: 'Your turn' }).waitFor();
}
