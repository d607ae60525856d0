import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { type Figure, onFreshPage, openBattle, opponentCell, type Rig } from './rig.ts';

declare global {
  interface Window {
    textureCounts: { made: number; live: number };
  }
}

const IDLE_SAMPLE_SECONDS = 10;

/** The share of one core that all the browser's processes use together. */
async function load({ browser }: Rig): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  const cpuSeconds = async (): Promise<number> =>
    (await devtools.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  const before = await cpuSeconds();
  await sleep(IDLE_SAMPLE_SECONDS * 1000);
  return ((await cpuSeconds()) - before) / IDLE_SAMPLE_SECONDS;
}

export function idling(rig: Rig): Promise<Figure[]> {
  const figure = (name: string, share: number): Figure => ({
    name,
    measured: `${(share * 100).toFixed(1)}% of a core`,
    target: 'under 1%',
    isMet: share < 0.01,
  });
  return onFreshPage(rig, async (page) => {
    await openBattle(page, rig);
    await opponentCell(page, 6, 6).tap();
    await sleep(15_000);
    const idle = await load(rig);
    await opponentCell(page, 1, 1).tap();
    await sleep(2000);
    // A headless page is never hidden, so the game is only told that it is. A real browser also stops its frames.
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await sleep(1000);
    const [justHidden, stillHidden] = [await load(rig), await load(rig)];
    return [
      figure('15 s after the last input', idle),
      figure('hidden, the first 10 s', justHidden),
      figure('hidden, the next 10 s', stillHidden),
    ];
  });
}

function countTextures(): void {
  const gl = WebGLRenderingContext.prototype;
  const { createTexture, deleteTexture } = gl;
  const counts = { made: 0, live: 0 };
  window.textureCounts = counts;
  gl.createTexture = function (this: WebGLRenderingContext) {
    counts.made++;
    counts.live++;
    return createTexture.call(this);
  };
  gl.deleteTexture = function (this: WebGLRenderingContext, texture) {
    counts.live--;
    deleteTexture.call(this, texture);
  };
}

/** Wins with one miss by reading the fleet from the stored game, and stops on the placement of the rematch. */
async function playAGame(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const press = async (selector: string): Promise<void> => {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      document.querySelector<HTMLElement>(selector)?.click();
    };
    const { game } = Object.values(localStorage)
      .map((text) => JSON.parse(text))
      .find(({ finishedOn }) => finishedOn === null);
    const ships: string[] = game.moves[0][2].flat().map(String);
    const miss = ['1,1', '1,4', '4,1', '7,7'].find((cell) => !ships.includes(cell)) ?? '';
    for (const [row, col] of [miss, ...ships].map((cell) => cell.split(','))) {
      await press(`[aria-label="Enemy waters"] [aria-label^="Row ${row}, column ${col}:"]`);
    }
    await press('[aria-label=Rematch]');
  });
}

export function longUse(rig: Rig): Promise<Figure[]> {
  return onFreshPage(rig, async (page) => {
    await page.addInitScript(countTextures);
    await openBattle(page, rig, { speed: 'fast' });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable');
    const afterGames = async (count: number): Promise<Record<string, number>> => {
      let sample = {};
      for (let game = 1; game <= count; game++) {
        await playAGame(page);
        if (game === count) {
          await sleep(3000);
          await devtools.send('HeapProfiler.collectGarbage');
          const { metrics } = await devtools.send('Performance.getMetrics');
          const textures = await page.evaluate(() => window.textureCounts);
          sample = { ...textures, ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])) };
        }
        await page.getByRole('button', { name: 'Start battle' }).dispatchEvent('click');
      }
      return sample;
    };
    const [early, late] = [await afterGames(10), await afterGames(90)];
    const growth = (name: string, key: string, most: number, unit = 1): Figure => {
      const [from, to] = [(early[key] ?? 0) / unit, (late[key] ?? 0) / unit];
      const target = most > 0 ? `within ${most * 100}%` : 'flat';
      return {
        name: `${name}, 10 → 100 games`,
        measured: `${Math.round(from)} → ${Math.round(to)}`,
        target,
        isMet: to <= from * (1 + most),
      };
    };
    const rebaked = ((late.made ?? 0) - (early.made ?? 0)) / 90;
    return [
      {
        name: 'textures baked in a rematch',
        measured: rebaked.toFixed(1),
        target: 'under 10',
        isMet: rebaked < 10,
      },
      growth('heap in kB', 'JSHeapUsedSize', 0.1, 1000),
      // Rare pictures are still filling the bakery's shelf, and each is a texture and a canvas.
      growth('textures', 'live', 0.1),
      growth('listeners', 'JSEventListeners', 0),
      growth('nodes', 'Nodes', 0.1),
    ];
  });
}
