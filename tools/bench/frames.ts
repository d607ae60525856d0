import type { Page } from '@playwright/test';
import {
  type Figure,
  median,
  onFreshPage,
  openBattle,
  opponentCell,
  quantile,
  type Rig,
  times,
} from './rig.ts';

interface Frame {
  readonly at: number;
  script: number;
}

declare global {
  interface Window {
    frameLog: Frame[];
    afterFrame?: () => void;
  }
}

/** Notes each animation frame that the page asks for, and the script time spent in it. */
function logFrames(): void {
  const request = window.requestAnimationFrame.bind(window);
  window.frameLog = [];
  window.requestAnimationFrame = (callback) =>
    request((at) => {
      const start = performance.now();
      callback(at);
      if (window.frameLog.at(-1)?.at !== at) window.frameLog.push({ at, script: 0 });
      const frame = window.frameLog.at(-1);
      if (frame) frame.script += performance.now() - start;
      window.afterFrame?.();
    });
}

function framesDuring(page: Page, ms: number): Promise<Frame[]> {
  return page.evaluate(async (duration) => {
    window.frameLog = [];
    await new Promise((resolve) => setTimeout(resolve, duration));
    return window.frameLog;
  }, ms);
}

const rateOf = (frames: readonly Frame[]): number =>
  ((frames.length - 1) * 1000) / ((frames.at(-1)?.at ?? 0) - (frames[0]?.at ?? 0));

const SINKING_MS = 1600;
const BARRAGE_AT = [4, 4] as const;

function baselineRate(rig: Rig): Promise<number> {
  return onFreshPage(rig, async (page) => {
    await page.addInitScript(logFrames);
    await page.goto(`${rig.site.address}baseline/`);
    await page.locator('.is-drawn').waitFor({ state: 'attached' });
    await framesDuring(page, 1000);
    return rateOf(await framesDuring(page, SINKING_MS));
  });
}

/** A miss, a hit and the sinking of the 2-cell ship, each with the enemy's reply. */
function battleFrames(rig: Rig): Promise<{ all: Frame[]; sinking: Frame[] }> {
  return onFreshPage(rig, async (page) => {
    await page.addInitScript(logFrames);
    await openBattle(page, rig);
    const rounds: Frame[][] = [];
    for (const [row, col] of [
      [1, 1],
      [6, 6],
      [7, 6],
    ] as const) {
      await opponentCell(page, row, col).tap();
      rounds.push(await framesDuring(page, SINKING_MS));
    }
    return { all: rounds.flat(), sinking: rounds.at(-1) ?? [] };
  });
}

/** Five shells, of which some strike a ship. */
function barrageFrames(rig: Rig): Promise<Frame[]> {
  return onFreshPage(rig, async (page) => {
    await page.addInitScript(logFrames);
    await openBattle(page, rig, { rules: 'arsenal' });
    await page.getByRole('button', { name: 'Barrage' }).tap();
    await opponentCell(page, ...BARRAGE_AT).tap();
    await page.getByRole('button', { name: 'Fire' }).tap();
    return framesDuring(page, SINKING_MS);
  });
}

export async function smoothness(rig: Rig): Promise<Figure[]> {
  const runs = await times(5, async () => ({
    baseline: await baselineRate(rig),
    ...(await battleFrames(rig)),
    barrage: await barrageFrames(rig),
  }));
  const baseline = median(runs.map((run) => run.baseline));
  const rateDuring = (moment: 'sinking' | 'barrage'): Figure => {
    const rate = median(runs.map((run) => rateOf(run[moment])));
    return {
      name: `frame rate during a ${moment}`,
      measured: `${(rate / baseline).toFixed(2)}× (${rate.toFixed(0)} a second against ${baseline.toFixed(0)})`,
      target: '0.85× at least',
      isMet: rate >= baseline * 0.85,
    };
  };
  const script = quantile(
    runs.flatMap((run) => run.all.map((frame) => frame.script)),
    0.95,
  );
  return [
    rateDuring('sinking'),
    rateDuring('barrage'),
    {
      name: 'script time a frame, 95th percentile',
      measured: `${script.toFixed(1)} ms`,
      target: '4 ms',
      isMet: script <= 4,
    },
  ];
}

/** In which frame after a finger lands the reticle's pale pixels first appear in its cell. */
async function framesToRespond(page: Page, row: number, col: number): Promise<number> {
  const cell = opponentCell(page, row, col);
  const answered = cell.evaluate(
    (element) =>
      new Promise<number>((resolve) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
        const watch = (): void => {
          const canvas = document.querySelector('canvas');
          if (!pen || !canvas) return;
          pen.drawImage(canvas, -x, -y);
          const pale = pen
            .getImageData(0, 0, width, height)
            .data.filter((value, index) => index % 4 === 0 && value > 190);
          if (pale.length < 20) return;
          window.afterFrame = undefined;
          resolve(window.frameLog.length);
        };
        element.addEventListener('pointerdown', () => {
          window.frameLog = [];
          window.afterFrame = watch;
        });
      }),
  );
  await cell.tap();
  return answered;
}

export async function response(rig: Rig): Promise<Figure[]> {
  const frames = await onFreshPage(rig, async (page) => {
    await page.addInitScript(logFrames);
    await openBattle(page, rig);
    const counts: number[] = [];
    for (const col of [1, 3, 5, 7]) {
      await framesDuring(page, 1500);
      counts.push(await framesToRespond(page, 5, col));
    }
    return Math.max(...counts);
  });
  return [
    {
      name: 'tap to first visible response',
      measured: `frame ${frames}`,
      target: 'frame 1',
      isMet: frames === 1,
    },
  ];
}
