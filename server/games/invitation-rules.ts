import { packingSearch } from '../../src/engine/board/packing-search.ts';
import type { Rules } from '../../src/engine/board/rules.ts';
import { wellFormedRules } from '../../src/engine/match/valid-rules.ts';
import { type Result, refuse } from '../../src/engine/result.ts';
import type { Refusal } from '../../src/protocol/replies.ts';
import { KeyedQueue, onePerTurn } from '../fair-queue.ts';

/** All searches share this queue, so together they take one step in each turn of the event loop. */
const nextTurn = onePerTurn();

/** Queued by address, so that another client waits behind at most one of this client's long searches. */
const longSearches = new KeyedQueue();

/**
 * Finding out whether a fleet fits among islands can take a tenth of a second. The search runs in short
 * steps, so that other players are served in between.
 */
async function fleetFits(rules: Rules, address: string): Promise<boolean> {
  const search = packingSearch(rules, []);
  const step = async (): Promise<boolean | undefined> => {
    await nextTurn();
    const { done, value } = search.next();
    return done ? value !== null : undefined;
  };
  const finish = async (): Promise<boolean> => (await step()) ?? finish();
  // Nearly all rules are settled by the first step.
  return (await step()) ?? longSearches.run(address, finish);
}

/** Checks that two players can play under these rules. */
export async function checkRules(data: unknown, address: string): Promise<Result<Rules, Refusal>> {
  const rules = wellFormedRules(data);
  if (!rules.ok) return refuse({ code: 'bad-rules', field: rules.refusal.field });
  // A turn limit belongs to a hunt, which has only one player.
  if (rules.value.turnLimit) return refuse({ code: 'bad-rules', field: 'turnLimit' });
  return (await fleetFits(rules.value, address)) ? rules : refuse({ code: 'bad-rules', field: 'fleet' });
}
