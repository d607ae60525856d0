import { PRESETS } from '../../src/engine/match/presets.ts';
import { type Cell, positionOf } from '../../src/engine/sea/cells.ts';
import { Figures, megabytesInUse, timed } from './figures.ts';
import { type Game, hunt, winsDuel } from './games.ts';
import type { Options } from './options.ts';

/** One JSON line for a game, with cells as players write them. */
export function traceOf(options: Options, { fleet, shooter }: Game): string {
  const rules = PRESETS[options.rules];
  const written = (cell: Cell): number[] => {
    const { row, col } = positionOf(rules.size, cell);
    return [row, col];
  };
  return JSON.stringify({
    fleet: fleet.map((ship) => ship.map(written)),
    shots: hunt(rules, fleet, shooter).map(written),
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

function shotLines({ mean, error, least, most }: Figures): string[] {
  return [
    `mean shots   ${mean.toFixed(3)} ± ${error.toFixed(3)} (one standard error)`,
    `best game    ${least}`,
    `worst game   ${most}`,
  ];
}

function winLines({ mean, error }: Figures): string[] {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  return [
    `wins         ${percent(mean)} ± ${percent(error)} (one standard error)`,
    `loses        ${percent(1 - mean)}`,
  ];
}

/** Plays the games, and sums them up in a few lines. */
export function reportOn(options: Options, games: Iterable<Game>): string {
  const rules = PRESETS[options.rules];
  const results = new Figures();
  const times = new Figures();
  const memory = new Figures();
  for (const game of games) {
    const shooter = timed(game.shooter, times);
    results.add(
      options.versus
        ? Number(winsDuel(rules, { ...game, shooter }, options.versus))
        : hunt(rules, game.fleet, shooter).length,
    );
    memory.add(megabytesInUse());
  }
  return [
    heading(options, results.count),
    ...(options.versus ? winLines(results) : shotLines(results)),
    `time a move  ${times.mean.toFixed(3)} ms, at worst ${times.most.toFixed(1)} ms (processor time)`,
    `memory       at most ${memory.most.toFixed(0)} MB of heap`,
  ].join('\n');
}
