import { causeOf, type Log } from './log.ts';
import { StoreUnavailable } from './store/connection.ts';

/** For work on one of a player's games. If that game is damaged, it is left out, so that the others still get through. */
export function skipIfDamaged<Value>(work: Promise<Value>, log: Log): Promise<Value | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof StoreUnavailable) throw error;
    log.error({ cause: causeOf(error) }, 'a damaged game was left out');
    return undefined;
  });
}
