import { type Figure, median, onFreshPage, openBattle, opponentCell, type Rig } from './rig.ts';

/** From the finger lifting to the enemy's miss in the log, over the rounds in which both sides miss. */
function roundOfMisses(rig: Rig, speed: string): Promise<number> {
  return onFreshPage(rig, async (page) => {
    await openBattle(page, rig, { speed });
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

export async function pace(rig: Rig): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [speed, most] of [
    ['normal', 1.2],
    ['fast', 0.5],
  ] as const) {
    const seconds = (await roundOfMisses(rig, speed)) / 1000;
    figures.push({
      name: `a miss and the enemy's miss, ${speed}`,
      measured: `${seconds.toFixed(2)} s`,
      target: `${most} s`,
      isMet: seconds <= most,
    });
  }
  return figures;
}
