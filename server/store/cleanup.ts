import { setImmediate } from 'node:timers/promises';
import type { GameQueries } from './game-queries.ts';
import { dayAt } from './row-mapping.ts';

const INVITATION_DAYS = 30;

async function deleteAll(store: GameQueries, isJoined: boolean, idleDays: number): Promise<number> {
  for (let total = 0; ; await setImmediate()) {
    const deleted = await store.deleteSome(isJoined, dayAt(Date.now()) - idleDays);
    if (deleted === 0) return total;
    total += deleted;
  }
}

/**
 * Deletes old invitations that nobody joined. Joined games are deleted only if the operator has set
 * `gameDays`. Returns the number deleted.
 */
export async function deleteIdle(store: GameQueries, gameDays: number | undefined): Promise<number> {
  const invitations = await deleteAll(store, false, Math.min(INVITATION_DAYS, gameDays ?? INVITATION_DAYS));
  return invitations + (gameDays === undefined ? 0 : await deleteAll(store, true, gameDays));
}
