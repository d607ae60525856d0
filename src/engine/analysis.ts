// All the heavy work, behind one door, so that it can run in a worker or be loaded only when it is needed.

import { chooseAttack } from './bots/levels.ts';
import { shellsFor } from './sea/attacks.ts';
import { isFleetSunk } from './sea/chart.ts';
import type { Rules } from './sea/rules.ts';
import type { Fleet } from './sea/ships.ts';
import { attacked, hide } from './sea/waters.ts';

export { hintFor } from './advice/hint.ts';
export { habitsOf } from './bots/habits.ts';
export { chooseAttack };

/** The turns that the Admiral needs for a fleet: the mark to beat in a solo hunt. */
export function parOf(rules: Rules, fleet: Fleet, seed: string): number {
  const admiral = { kind: 'computer', level: 'admiral', seed } as const;
  let waters = hide(rules, fleet);
  while (!isFleetSunk(waters.chart))
    waters = attacked(waters, chooseAttack(admiral, waters.chart, shellsFor(waters.chart)));
  return waters.chart.reports.length;
}
