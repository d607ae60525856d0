import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { hitCount } from '../../src/engine/board/shot-chart.ts';
import { Member } from '../online/member.ts';
import { ServerProcess } from '../online/server-process.ts';

/** Each scripted racer is named after its avatar, and stops at so many hits. */
const RACERS = [
  ['Pirate', 3],
  ['Cook', 4],
  ['Mermaid', 2],
  ['Viking', 1],
  ['Navigator', 2],
] as const;

/** Runs the first round of a race on a real server, and saves a picture of its big screen. */
export async function saveRacePicture(browser: Browser, path: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'miniflota-'));
  const server = await new ServerProcess(['--data', folder]).start();
  const host = new Member(server.address);
  const racers = RACERS.map(([name, hits], index) => ({
    name,
    hits,
    member: index ? new Member(server.address) : host,
  }));
  for (const { name, member } of racers) {
    await member.register(name, name.toLowerCase());
    await (member === host ? member.createRoom('Games night') : member.joinRoom(host.roomCode));
  }
  const page = await browser.newPage({ viewport: { width: 1120, height: 630 }, serviceWorkers: 'block' });
  await page.goto(`${server.address}?room=${host.roomCode}&screen=1`);
  await page.locator('#stage.is-ready').waitFor();
  await host.ask({ type: 'start-race', race: 1, hasComputers: false });
  await Promise.all(
    racers.map(async ({ member, hits }) => {
      await member.until(({ race }) => race);
      await delay(member.msToStart + 100);
      await member.openHunt();
      while (member.hunt && hitCount(member.hunt.opponent.chart) < hits) {
        await delay(1000 + Math.random() * 1000);
        await member.attack(member.nextAttack());
      }
    }),
  );
  await delay(1500);
  await page.screenshot({ path, quality: 86 });
  await page.close();
  for (const { member } of racers) member.socket.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}
