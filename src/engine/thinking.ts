// All the heavy work, behind one door, so that it can run in a worker or be loaded only when it is needed.
import { isFleetSunk } from './chart.ts';
import { chooseShot } from './opponents/levels.ts';
import type { Rules } from './rules.ts';
import type { Fleet } from './ships.ts';
import { hide, shoot } from './waters.ts';

export { oddsOf } from './odds/odds.ts';
export { habitsOf } from './opponents/habits.ts';
export { hintFor } from './opponents/hint.ts';
export { chooseShot };

/** The shots that the Admiral needs for a fleet: the mark to beat in a solo hunt. */
export function parOf(rules: Rules, fleet: Fleet, seed: string): number {
  let waters = hide(rules, fleet);
  while (!isFleetSunk(waters.chart)) {
    waters = shoot(waters, chooseShot({ kind: 'computer', level: 'admiral', seed }, waters.chart)).waters;
  }
  return waters.chart.answers.length;
}
