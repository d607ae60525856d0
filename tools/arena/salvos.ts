import { range } from '../../src/engine/board/cells.ts';
import { type Rules, shortFirstSalvo, withShortFirstSalvo } from '../../src/engine/board/rules.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { duel } from './games.ts';
import { type ShooterName, shooterFor } from './shooters.ts';
import { Statistics } from './statistics.ts';

/** House rules from the smallest fleet to the largest, as board and ships. */
const FLEETS: readonly (readonly [number, readonly number[]])[] = [
  [6, [3]],
  [6, [3, 2]],
  [7, [3, 2, 2]],
  [8, [4, 3, 2, 2]],
  [8, [4, 3, 2, 2, 1]],
  [9, [4, 3, 3, 2, 2, 1, 1]],
  [10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]],
];

/** How often the starter wins a duel of two equal players. */
export function starterWins(rules: Rules, level: ShooterName, games: number, series: string): Statistics {
  const wins = new Statistics();
  for (const seed of range(games).map((index) => `${series}/${index}`)) {
    const game = { seed, fleet: fleetFor(seed, rules), shooter: shooterFor(level, seed) };
    const { winner, first } = duel(rules, game, shooterFor(level, `${seed}/rival`));
    wins.add(Number(winner === first));
  }
  return wins;
}

/** The starter's wins with a full first salvo and with the short one, a line for each fleet. */
export function* reportOnSalvos(level: ShooterName, games: number, seed: string): Generator<string> {
  const winsUnder = (rules: Rules): string => {
    const { mean, error } = starterWins(rules, level, games, seed);
    const shells = shortFirstSalvo(rules) ?? rules.fleet.length;
    return `${(100 * mean).toFixed(1)}% ± ${(100 * error).toFixed(1)}% with ${shells}`;
  };
  yield `the starter's wins by the shells of its first salvo: ${level} against ${level}, ${games} games, seed ${seed}`;
  for (const [size, fleet] of FLEETS) {
    const rules = { size, fleet, shipsMayTouch: false, hasSalvo: true };
    yield `${`${size}×${size}, ${fleet.join(' ')}`.padEnd(28)}${winsUnder(rules)}, ${winsUnder(withShortFirstSalvo(rules))}`;
  }
}
