import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { type Harness, type Measurement, onFreshPage, openBattle } from './harness.ts';

declare global {
  interface Window {
    textureCounts: { made: number; live: number };
  }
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

export function measureMemory(harness: Harness): Promise<Measurement[]> {
  return onFreshPage(harness, async (page) => {
    await page.addInitScript(countTextures);
    await openBattle(page, harness, { speed: 'fast' });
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
    const growth = (name: string, key: string, max: number, unit = 1): Measurement => {
      const [from, to] = [(early[key] ?? 0) / unit, (late[key] ?? 0) / unit];
      const target = max > 0 ? `within ${max * 100}%` : 'flat';
      return {
        name: `${name}, 10 → 100 games`,
        measured: `${Math.round(from)} → ${Math.round(to)}`,
        target,
        isMet: to <= from * (1 + max),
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
      // Rare pictures are still being added to the texture cache, and each is a texture and a canvas.
      growth('textures', 'live', 0.1),
      growth('listeners', 'JSEventListeners', 0),
      growth('nodes', 'Nodes', 0.1),
    ];
  });
}
