import { type Harness, type Measurement, median, onFreshPage, openBattle, opponentCell } from './harness.ts';

/** The median time from the end of a tap until the log shows the opponent's miss, in rounds where both miss. */
function roundOfMisses(harness: Harness, speed: string): Promise<number> {
  return onFreshPage(harness, async (page) => {
    await openBattle(page, harness, { speed });
    const rounds: number[] = [];
    for (const col of [1, 2, 3, 4, 5, 6, 7]) {
      await page.waitForTimeout(1000);
      const round = page.evaluate(
        (entries) =>
          new Promise<number | null>((resolve) => {
            let start = 0;
            window.addEventListener('pointerup', (event) => (start = event.timeStamp), { once: true });
            new MutationObserver(() => {
              const reply = document.querySelectorAll('[role=log] li')[entries - 1];
              if (reply) resolve(reply.textContent.endsWith('water') ? performance.now() - start : null);
            }).observe(document.body, { childList: true, subtree: true });
          }),
        col * 2,
      );
      await opponentCell(page, 5, col).tap();
      rounds.push(...[await round].filter((ms) => ms !== null));
    }
    return median(rounds);
  });
}

export async function measurePace(harness: Harness): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const [speed, max] of [
    ['normal', 1.2],
    ['fast', 0.5],
  ] as const) {
    const seconds = (await roundOfMisses(harness, speed)) / 1000;
    measurements.push({
      name: `a miss and the enemy's miss, ${speed}`,
      measured: `${seconds.toFixed(2)} s`,
      target: `${max} s`,
      isMet: seconds <= max,
    });
  }
  return measurements;
}
