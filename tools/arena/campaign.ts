import { hintFor } from '../../src/engine/advice/hint.ts';
import { shellsFor } from '../../src/engine/board/attacks.ts';
import { reportOn } from '../../src/engine/board/board-state.ts';
import { range } from '../../src/engine/board/cells.ts';
import { allLayouts } from '../../src/engine/board/layouts.ts';
import type { Fleet } from '../../src/engine/board/ships.ts';
import { blankChart, type Chart, isFleetSunk, withReport } from '../../src/engine/board/shot-chart.ts';
import { chartOf } from '../../src/engine/match/match.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { randomFor } from '../../src/engine/random.ts';
import type { Mission } from '../../src/modes/campaign/missions/missions.ts';
import { missionAt, nameOfMission } from '../../src/modes/campaign/missions/new-mission.ts';
import { drawByHabit } from '../../src/modes/campaign/missions/placement-habits.ts';
import { CHAPTER_LENGTH, MISSION_COUNT } from '../../src/modes/campaign/progress.ts';
import { duel, hunt } from './games.ts';
import { type ShooterName, shooterFor } from './shooters.ts';

/**
 * For each fleet, the number of turns needed by following the hints. A hint depends only on the chart, so it
 * is computed once for all fleets that have given the same answers.
 */
export function turnsByHints(chart: Chart, fleets: readonly Fleet[]): number[] {
  if (isFleetSunk(chart)) return fleets.map(() => chart.reports.length);
  const { attack } = hintFor(chart, shellsFor(chart));
  const alike = new Map<string, Fleet[]>();
  for (const fleet of fleets) {
    const report = JSON.stringify(reportOn({ fleet, chart }, attack));
    alike.get(report)?.push(fleet) ?? alike.set(report, [fleet]);
  }
  return [...alike].flatMap(([report, group]) => turnsByHints(withReport(chart, JSON.parse(report)), group));
}

/** The number of turns in each game. A lost duel counts as Infinity. */
export function turnsBy(
  name: ShooterName,
  { rules, captain }: Mission,
  games: number,
  series: string,
): number[] {
  return range(games).map((index) => {
    const seed = `${series}/${index}`;
    const shooter = shooterFor(name, seed);
    if (!captain) return hunt(rules, fleetFor(seed, rules), shooter).length;
    const fleet = drawByHabit(rules, captain.habit, randomFor(seed, 'fleet'));
    const match = duel(rules, { seed, fleet, shooter }, shooterFor(captain.level, `${seed}/rival`));
    return match.winner === 0 ? chartOf(match, 0).reports.length : Number.POSITIVE_INFINITY;
  });
}

export function shareWithin(turns: readonly number[], max = Number.MAX_VALUE): number {
  return turns.filter((each) => each <= max).length / turns.length;
}

/** A duel costs about as much as this many hunts, because both sides may think. So fewer duels are played. */
const DUEL_COST = 10;
const COLUMNS = ['mission', 'layouts', 'limit', 'hints: worst', 'win', '2 stars', '3 stars', 'careless: win'];

/** Rounds down, so that 100% means every game. */
const percent = (share: number): string => `${Math.floor(1000 * share) / 10}%`;
const line = (cells: readonly unknown[]): string =>
  cells
    .map((cell, index) =>
      index === 0 ? String(cell).padEnd(18) : String(cell).padStart((COLUMNS[index]?.length ?? 0) + 3),
    )
    .join('');

/**
 * Each mission's win rates: following the hints on every layout of a hunt, and playing carelessly on `games`
 * random layouts.
 */
export function* reportOnCampaign(games: number, seed: string): Generator<string> {
  yield line(COLUMNS);
  let carelessWins: number[] = [];
  for (const number of range(MISSION_COUNT).map((index) => index + 1)) {
    const mission = missionAt(number);
    const { rules, starTurns, captain } = mission;
    const count = captain ? Math.ceil(games / DUEL_COST) : games;
    const hinted = captain
      ? turnsBy('hints', mission, count, seed)
      : turnsByHints(blankChart(rules), allLayouts(rules));
    const careless = shareWithin(turnsBy('finisher', mission, count, seed), rules.turnLimit);
    const hunted = captain
      ? ['duel', '', '']
      : [hinted.length, rules.turnLimit, hinted.reduce((worst, turns) => Math.max(worst, turns))];
    const rates = [...[rules.turnLimit, ...starTurns].map((max) => shareWithin(hinted, max)), careless];
    yield line([`${number} ${nameOfMission(number)}`, ...hunted, ...rates.map(percent)]);
    if (!captain) carelessWins.push(careless);
    if (number % CHAPTER_LENGTH > 0) continue;
    const mean = carelessWins.reduce((sum, share) => sum + share) / carelessWins.length;
    yield `chapter ${number / CHAPTER_LENGTH}: the careless player wins ${percent(mean)} of its hunts\n`;
    carelessWins = [];
  }
}
