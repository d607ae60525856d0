import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { hardToPackRules } from '../../online/hard-to-pack-rules.ts';
import { Player } from '../../online/player.ts';
import { ServerProcess } from '../../online/server-process.ts';
import { startGame } from './load-game.ts';

const PAUSE_MS = 30;

/** The milliseconds that each move of one game takes, while another client's costly invitations are being checked. */
export async function floodDelays(): Promise<number[]> {
  const folder = mkdtempSync(join(tmpdir(), 'miniflota-'));
  const server = await new ServerProcess(['--data', folder]).start();
  const game = await startGame(0, [server.address]);
  const { socket, secret } = new Player(server.address);
  try {
    await game.shoot();
    let isFlooding = true;
    const invitations = hardToPackRules(100).map((rules) =>
      socket.emitWithAck('request', { type: 'invite', secret, name: '', rules, isTimed: false }),
    );
    void Promise.allSettled(invitations).then(() => {
      isFlooding = false;
    });
    const delays: number[] = [];
    for (; isFlooding && game.hasShotsLeft; await delay(PAUSE_MS)) delays.push(await game.shoot());
    return delays;
  } finally {
    for (const each of [socket, ...game.seats.map((seat) => seat.socket)]) each.close();
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
