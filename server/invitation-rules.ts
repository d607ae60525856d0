import { wellFormedRules } from '../src/engine/match/valid-rules.ts';
import { type Result, refuse } from '../src/engine/result.ts';
import { packingSearch } from '../src/engine/sea/packing.ts';
import type { Rules } from '../src/engine/sea/rules.ts';
import type { Refusal } from '../src/protocol/replies.ts';
import { onePerTurn } from './fair-queue.ts';

/** Shared by all searches, so that together they take one step in each turn of the event loop. */
const nextTurn = onePerTurn();

/** Whether a fleet fits among islands can take a tenth of a second to find out, so other players go in between. */
async function fleetFits(rules: Rules): Promise<boolean> {
  const search = packingSearch(rules, []);
  for (;;) {
    await nextTurn();
    const { done, value } = search.next();
    if (done) return value !== null;
  }
}

/** Rules that two players can play, or why they cannot. */
export async function checkRules(data: unknown): Promise<Result<Rules, Refusal>> {
  const rules = wellFormedRules(data);
  if (!rules.ok) return refuse({ code: 'bad-rules', field: rules.refusal.field });
  // Only a hunt has one.
  if (rules.value.turnLimit) return refuse({ code: 'bad-rules', field: 'turnLimit' });
  return (await fleetFits(rules.value)) ? rules : refuse({ code: 'bad-rules', field: 'fleet' });
}
