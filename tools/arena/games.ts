import { type Attack, attackIn, refusalOf, shellsFor } from '../../src/engine/board/attacks.ts';
import { afterAttack, newBoard } from '../../src/engine/board/board-state.ts';
import { range } from '../../src/engine/board/cells.ts';
import { allLayouts, drawFleet } from '../../src/engine/board/layouts.ts';
import type { Rules } from '../../src/engine/board/rules.ts';
import type { Fleet } from '../../src/engine/board/ships.ts';
import { isFleetSunk } from '../../src/engine/board/shot-chart.ts';
import { apply, applyAll, chartOf, type Match, otherSide, startMatch } from '../../src/engine/match/match.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { tossFor } from '../../src/engine/match/seeds.ts';
import { randomFor } from '../../src/engine/random.ts';
import { expectOk, required } from '../../src/engine/result.ts';
import type { Options } from './options.ts';
import { PLACERS } from './placers.ts';
import { type Shooter, shooterFor } from './shooters.ts';

export interface Game {
  readonly seed: string;
  readonly fleet: Fleet;
  readonly shooter: Shooter;
}

export interface Series {
  readonly count: number;
  readonly games: Iterable<Game>;
}

/** The games that the options ask for. The fleets depend only on the seed and the placer, so runs are comparable. */
export function seriesFor(options: Options): Series {
  const { level, learn, placer } = options;
  const rules = PRESETS[options.rules];
  const layouts = options.games === 'all' ? allLayouts(rules) : [];
  const count = options.games === 'all' ? layouts.length : options.games;
  const place = (seed: string): Fleet => PLACERS[placer](rules, randomFor(seed, 'fleet'));

  function* games(): Generator<Game> {
    let memory = range(learn).map((index) => place(`${options.seed}/earlier ${index}`));
    for (let index = 0; index < count; index++) {
      const seed = `${options.seed}/${index}`;
      const fleet = layouts[index] ?? place(seed);
      yield { seed, fleet, shooter: shooterFor(level, seed, memory) };
      // Listed layouts come in order, each much like the last. The Admiral would mistake that for a habit, so
      // it is given random fleets to learn from instead.
      if (learn > 0) memory = [...memory.slice(1), layouts[index] ? place(seed) : fleet];
    }
  }
  return { count, games: games() };
}

/** The attacks with which a shooter sinks a fleet, however long that takes. */
export function hunt(rules: Rules, fleet: Fleet, shooter: Shooter): Attack[] {
  let board = newBoard(rules, fleet);
  while (!isFleetSunk(board.chart)) {
    const shells = shellsFor(board.chart);
    const attack = shooter(board.chart, shells);
    const refusal = refusalOf(board.chart, attack, shells);
    if (refusal) throw new Error(`${JSON.stringify(attack)} is refused: ${refusal}`);
    board = afterAttack(board, attack);
  }
  return board.chart.reports.map(attackIn);
}

/** Plays a duel to its end. The game's shooter is side 0, and its own fleet is drawn uniformly. */
export function duel(rules: Rules, { seed, fleet, shooter }: Game, opponent: Shooter): Match {
  const shooters = [shooter, opponent];
  let match = expectOk(
    applyAll(startMatch({ rules, first: tossFor(seed), isHunt: false }), [
      { side: 0, action: { type: 'place', fleet: drawFleet(rules, randomFor(seed, 'own fleet')) } },
      { side: 1, action: { type: 'place', fleet } },
    ]),
  );
  while (match.winner === null) {
    const side = match.toMove;
    const chart = chartOf(match, side);
    const attack = required(shooters[side], 'shooter')(
      chart,
      shellsFor(chart, chartOf(match, otherSide(side))),
    );
    match = expectOk(apply(match, side, attack));
  }
  return match;
}
