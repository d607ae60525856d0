import type { Attack } from '../../src/engine/board/attacks.ts';
import { type Cell, positionOf } from '../../src/engine/board/cells.ts';
import { type Unit, unitOf } from '../../src/engine/board/rules.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { duel, type Game, hunt } from './games.ts';
import type { Options } from './options.ts';
import { shooterFor } from './shooters.ts';
import { megabytesInUse, Statistics, timed } from './statistics.ts';

/** One JSON line for a game, with cells as players write them. */
export function traceOf(options: Options, { fleet, shooter }: Game): string {
  const rules = PRESETS[options.rules];
  const toRowCol = (cell: Cell): number[] => {
    const { row, col } = positionOf(rules.size, cell);
    return [row, col];
  };
  const toJson = (attack: Attack): unknown[] => {
    if (attack.type === 'torpedo')
      return [attack.type, attack.axis === 'row' ? 'row' : 'column', attack.line];
    if (attack.type !== 'fire') return [attack.type, ...toRowCol(attack.cell)];
    return 'hasSalvo' in rules
      ? ['salvo', ...attack.cells.map(toRowCol)]
      : ['shell', ...attack.cells.flatMap(toRowCol)];
  };
  const actions = hunt(rules, fleet, shooter).map(toJson);
  return JSON.stringify({
    fleet: fleet.map((ship) => ship.map(toRowCol)),
    ...(unitOf(rules) === 'turns' ? { actions } : { shots: actions.map((action) => action.slice(1)) }),
  });
}

function heading({ level, versus, rules, placer, learn, seed }: Options, games: number): string {
  const parts = [
    `${level}${versus ? ` against ${versus}` : ''} on ${rules}`,
    `${games} ${games === 1 ? 'game' : 'games'}`,
    `${placer} fleets`,
    ...(learn > 0 ? [`remembering ${learn}`] : []),
    `seed ${seed}`,
  ];
  return parts.join(', ');
}

function shotLines({ mean, error, min, max }: Statistics, unit: Unit): string[] {
  return [
    `mean ${unit}   ${mean.toFixed(3)} ± ${error.toFixed(3)} (one standard error)`,
    `best game    ${min}`,
    `worst game   ${max}`,
  ];
}

function winLines({ mean, error }: Statistics, starters: Statistics): string[] {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  return [
    `wins         ${percent(mean)} ± ${percent(error)} (one standard error)`,
    `loses        ${percent(1 - mean)}`,
    `starter wins ${percent(starters.mean)} ± ${percent(starters.error)}`,
  ];
}

/** Plays the games, and sums them up in a few lines. */
export function reportOn(options: Options, games: Iterable<Game>): string {
  const rules = PRESETS[options.rules];
  const results = new Statistics();
  const starters = new Statistics();
  const times = new Statistics();
  const memory = new Statistics();
  for (const game of games) {
    const shooter = timed(game.shooter, times);
    const match =
      options.versus && duel(rules, { ...game, shooter }, shooterFor(options.versus, `${game.seed}/rival`));
    results.add(match ? Number(match.winner === 0) : hunt(rules, game.fleet, shooter).length);
    if (match) starters.add(Number(match.winner === match.first));
    memory.add(megabytesInUse());
  }
  return [
    heading(options, results.count),
    ...(options.versus ? winLines(results, starters) : shotLines(results, unitOf(rules))),
    `time a move  ${times.mean.toFixed(3)} ms, at worst ${times.max.toFixed(1)} ms (processor time)`,
    `memory       at most ${memory.max.toFixed(0)} MB of heap`,
  ].join('\n');
}
