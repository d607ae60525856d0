import { chooseAttack } from '../../src/engine/analysis.ts';
import { shellsFor } from '../../src/engine/board/attacks.ts';
import { range } from '../../src/engine/board/cells.ts';
import { LEVELS } from '../../src/engine/bots/levels.ts';
import { dailyId } from '../../src/engine/match/daily.ts';
import { apply, chartOf, otherSide } from '../../src/engine/match/match.ts';
import { PRESET_IDS, PRESETS } from '../../src/engine/match/presets.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { expectOk, required } from '../../src/engine/result.ts';
import { newClassicGame } from '../../src/modes/classic/new-game.ts';
import { newDaily } from '../../src/modes/daily/puzzle.ts';
import { toText } from '../../src/storage/formats/envelope.ts';
import { writeFleet } from '../../src/storage/formats/fields.ts';
import { type Game, newGameDocument, PERSON, withMatch } from '../../src/storage/games/game.ts';
import { gameRef, RECORDS } from '../../src/storage/keys.ts';
import { dateOf, dayOf, entryOf } from '../../src/storage/results/entry.ts';
import { Ledger } from '../../src/storage/results/ledger.ts';

const [DAYS, GAMES] = [3653, 10_000];

function playToEnd(start: Game): Game {
  let { match } = start;
  while (match.winner === null) {
    const cadet = { kind: 'computer', level: 'cadet', seed: start.id } as const;
    const side = match.toMove;
    const chart = chartOf(match, side);
    const attack = chooseAttack(cadet, chart, shellsFor(chart, chartOf(match, otherSide(side))));
    match = expectOk(apply(match, side, attack));
  }
  return withMatch(start, match);
}

/** These ids have the same length as the ones that the game makes. */
const idOf = (index: number): string => String(index).padStart(14, '0');

function finishedDuel(preset: keyof typeof PRESETS, index: number): Game {
  const [id, rules] = [idOf(index), PRESETS[preset]];
  const level = required(LEVELS[index % LEVELS.length], 'level');
  const game = newClassicGame({ id, seed: id, isSeeded: false }, rules, level);
  const fleet = fleetFor(`${id} own`, rules);
  const memory = range(16).map(() => fleet);
  const match = expectOk(apply(game.match, 0, { type: 'place', fleet }));
  return playToEnd({ ...game, match, players: [PERSON, { kind: 'computer', level, seed: id, memory }] });
}

/**
 * The stored keys and values of a device with ten unbroken years of dailies and 10,000 duels. The duels are
 * spread evenly over presets and levels. The recent games, whose moves are still stored, use the longest
 * preset.
 */
export function tenYearsUntil(today: string): Record<string, string> {
  const dates = range(DAYS).map((day) => dateOf(dayOf(today) - DAYS + 1 + day));
  const dailies = dates.slice(-10).map((date) => playToEnd(newDaily(date, 9)));
  const duels = range(50).map((index) => finishedDuel('sea', GAMES - 50 + index));
  const samples = PRESET_IDS.flatMap((preset) =>
    range(LEVELS.length).map((index) => finishedDuel(preset, index)),
  );
  const entries = samples.map((game) => entryOf(game, today));
  const dailyEntry = entryOf(required(dailies[0], 'daily'), today);
  const ledger = Ledger.of([
    ...range(GAMES - 50).map((index) => ({
      ...required(entries[index % entries.length], 'entry'),
      id: idOf(index),
    })),
    ...dates.map((date) => ({ ...dailyEntry, id: dailyId(date), day: dayOf(date) })),
    ...duels.map((game) => entryOf(game, today)),
  ]);
  const pastFleets = Object.fromEntries(
    PRESET_IDS.map((preset) => [
      preset,
      range(16).map((seed) => writeFleet(PRESETS[preset], fleetFor(`${seed}`, PRESETS[preset]))),
    ]),
  );
  return Object.fromEntries([
    [RECORDS.key, toText(RECORDS.format, { ledger, carryovers: [], pastFleets })],
    ...[...dailies, ...duels].map((game) => {
      const { key, format } = gameRef(game.id);
      return [key, toText(format, { ...newGameDocument(game, Date.now()), finishedOn: today })];
    }),
  ]);
}
