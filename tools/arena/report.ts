import { PRESETS } from '../../src/engine/match/presets.ts';
import type { Attack } from '../../src/engine/sea/attacks.ts';
import { type Cell, positionOf } from '../../src/engine/sea/cells.ts';
import { type Unit, unitOf } from '../../src/engine/sea/rules.ts';
import { Figures, megabytesInUse, timed } from './figures.ts';
import { duel, type Game, hunt } from './games.ts';
import type { Options } from './options.ts';
import { shooterFor } from './shooters.ts';

/** One JSON line for a game, with cells as players write them. */
export function traceOf(options: Options, { fleet, shooter }: Game): string {
  const rules = PRESETS[options.rules];
  const written = (cell: Cell): number[] => {
    const { row, col } = positionOf(rules.size, cell);
    return [row, col];
  };
  const spelled = (attack: Attack): unknown[] => {
    if (attack.type === 'torpedo')
      return [attack.type, attack.axis === 'row' ? 'row' : 'column', attack.line];
    if (attack.type !== 'fire') return [attack.type, ...written(attack.cell)];
    return 'hasSalvo' in rules
      ? ['salvo', ...attack.cells.map(written)]
      : ['shell', ...attack.cells.flatMap(written)];
  };
  const actions = hunt(rules, fleet, shooter).map(spelled);
  return JSON.stringify({
    fleet: fleet.map((ship) => ship.map(written)),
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

function shotLines({ mean, error, least, most }: Figures, unit: Unit): string[] {
  return [
    `mean ${unit}   ${mean.toFixed(3)} ± ${error.toFixed(3)} (one standard error)`,
    `best game    ${least}`,
    `worst game   ${most}`,
  ];
}

function winLines({ mean, error }: Figures, starters: Figures): string[] {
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
  const results = new Figures();
  const starters = new Figures();
  const times = new Figures();
  const memory = new Figures();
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
    `time a move  ${times.mean.toFixed(3)} ms, at worst ${times.most.toFixed(1)} ms (processor time)`,
    `memory       at most ${memory.most.toFixed(0)} MB of heap`,
  ].join('\n');
}
