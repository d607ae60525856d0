import { type Cell, range } from '../../src/engine/cells.ts';
import { isFleetSunk } from '../../src/engine/chart.ts';
import { allLayouts, drawFleet } from '../../src/engine/layouts.ts';
import { fire, type Side, startMatch, targetOf } from '../../src/engine/match.ts';
import { randomFor } from '../../src/engine/random.ts';
import { expectOk, required } from '../../src/engine/result.ts';
import { RULE_SETS, type RuleSet } from '../../src/engine/rules.ts';
import type { Fleet } from '../../src/engine/ships.ts';
import { hide, shoot } from '../../src/engine/waters.ts';
import type { Options } from './options.ts';
import { PLACERS } from './placers.ts';
import { type Shooter, type ShooterName, shooterFor } from './shooters.ts';

export interface Game {
  readonly seed: string;
  readonly fleet: Fleet;
  readonly shooter: Shooter;
}

export interface Series {
  readonly count: number;
  readonly games: Iterable<Game>;
}

/** The games that the options call for. Their fleets depend on the seed and the placer alone, so runs compare. */
export function seriesFor(options: Options): Series {
  const { level, learn, placer } = options;
  const rules = RULE_SETS[options.rules];
  const layouts = options.games === 'all' ? allLayouts(rules) : [];
  const count = options.games === 'all' ? layouts.length : options.games;
  const place = (seed: string): Fleet => PLACERS[placer](rules, randomFor(seed, 'fleet'));

  function* games(): Generator<Game> {
    let memory = range(learn).map((index) => place(`${options.seed}/earlier ${index}`));
    for (let index = 0; index < count; index++) {
      const seed = `${options.seed}/${index}`;
      const fleet = layouts[index] ?? place(seed);
      yield { seed, fleet, shooter: shooterFor(level, seed, memory) };
      // Listed layouts come in order, each much like the last, which would pass for a habit.
      if (learn > 0) memory = [...memory.slice(1), layouts[index] ? place(seed) : fleet];
    }
  }
  return { count, games: games() };
}

/** The shots with which a shooter sinks a fleet. */
export function hunt(rules: RuleSet, fleet: Fleet, shooter: Shooter): Cell[] {
  let waters = hide(rules, fleet);
  while (!isFleetSunk(waters.chart)) {
    const cell = shooter(waters.chart);
    if (waters.chart.marks[cell] !== 'unknown') throw new Error(`A shot at cell ${cell}, which is not open`);
    waters = shoot(waters, cell).waters;
  }
  return waters.chart.answers.map((answer) => answer.cell);
}

/** Whether the game's shooter beats a rival, who has a uniformly drawn fleet to sink. */
export function winsDuel(rules: RuleSet, { seed, fleet, shooter }: Game, rival: ShooterName): boolean {
  const shooters = [shooter, shooterFor(rival, `${seed}/rival`)];
  const first = randomFor(seed, 'toss').pick<Side>([0, 1]);
  let match = startMatch(rules, [fleet, drawFleet(rules, randomFor(seed, 'own fleet'))], first);
  while (match.winner === null) {
    const cell = required(shooters[match.turn], 'shooter')(targetOf(match, match.turn).chart);
    match = expectOk(fire(match, cell)).match;
  }
  return match.winner === 0;
}
