// These results must never change for a given seed, because shared links and the daily puzzles depend on them.
import { randomFor } from '../random.ts';
import { drawFleet } from '../sea/layouts.ts';
import type { Rules } from '../sea/rules.ts';
import type { Fleet } from '../sea/ships.ts';
import { SIDES, type Side } from './match.ts';

export function fleetFor(seed: string, rules: Rules): Fleet {
  return drawFleet(rules, randomFor(seed, 'fleet'));
}

export function tossFor(seed: string): Side {
  return randomFor(seed, 'toss').pick(SIDES);
}
