import { setImmediate } from 'node:timers/promises';
import { dayAt } from './store/rows.ts';
import type { Store } from './store/store.ts';

const INVITATION_DAYS = 30;

async function deleteAll(store: Store, isJoined: boolean, idleDays: number): Promise<number> {
  for (let total = 0; ; await setImmediate()) {
    const deleted = await store.deleteSome(isJoined, dayAt(Date.now()) - idleDays);
    if (deleted === 0) return total;
    total += deleted;
  }
}

/** Deletes old invitations that nobody joined. Games go only if the operator has set `gameDays`. Tells how many went. */
export async function deleteIdle(store: Store, gameDays: number | undefined): Promise<number> {
  const invitations = await deleteAll(store, false, Math.min(INVITATION_DAYS, gameDays ?? INVITATION_DAYS));
  return invitations + (gameDays === undefined ? 0 : await deleteAll(store, true, gameDays));
}
