// These results must never change for a given seed, because shared links and the daily puzzles depend on them.

import { drawFleet } from '../board/layouts.ts';
import type { Rules } from '../board/rules.ts';
import type { Fleet } from '../board/ships.ts';
import { randomFor } from '../random.ts';
import { SIDES, type Side } from './match.ts';

export function fleetFor(seed: string, rules: Rules): Fleet {
  return drawFleet(rules, randomFor(seed, 'fleet'));
}

export function tossFor(seed: string): Side {
  return randomFor(seed, 'toss').pick(SIDES);
}
