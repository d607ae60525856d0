// All the heavy work, behind one door, so that it can run in a worker or be loaded only when it is needed.

import { chooseShot } from './bots/levels.ts';
import { isFleetSunk } from './sea/chart.ts';
import type { Rules } from './sea/rules.ts';
import type { Fleet } from './sea/ships.ts';
import { hide, shoot } from './sea/waters.ts';

export { hintFor } from './advice/hint.ts';
export { habitsOf } from './bots/habits.ts';
export { chooseShot };

/** The shots that the Admiral needs for a fleet: the mark to beat in a solo hunt. */
export function parOf(rules: Rules, fleet: Fleet, seed: string): number {
  let waters = hide(rules, fleet);
  while (!isFleetSunk(waters.chart)) {
    waters = shoot(waters, chooseShot({ kind: 'computer', level: 'admiral', seed }, waters.chart)).waters;
  }
  return waters.chart.answers.length;
}
