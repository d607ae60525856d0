import { signal } from '@preact/signals-core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { holdsBest } from '../../src/app/open-game.ts';
import { recordBookOf } from '../../src/app/record-book.ts';
import { soundsFor } from '../../src/audio/soundtrack.ts';
import { ledRules } from '../../src/engine/led/led-board.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { allCells } from '../../src/engine/sea/cells.ts';
import { battleStatus } from '../../src/game/battle/battle-status.ts';
import { Cues } from '../../src/game/cues.ts';
import { Session } from '../../src/game/local-game.ts';
import { PACES } from '../../src/game/playback/pace.ts';
import { Replay } from '../../src/game/replay/replay.ts';
import { newDaily } from '../../src/modes/daily/puzzle.ts';
import { modeOf, openChallenge } from '../../src/modes/index.ts';
import { ledStatus } from '../../src/modes/led/led-status.ts';
import { describeEntry } from '../../src/shell/games/describe-game.ts';
import { shareHunt } from '../../src/shell/sharing/share-game.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/formats/settings-format.ts';
import { Ledger } from '../../src/storage/results/ledger.ts';
import { deviceWith } from '../support/device.ts';
import { duel, fired, moved } from '../support/games.ts';
import { timer } from '../support/timer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const ADMIRALS_PAR = 7;
const settings = signal(DEFAULT_SETTINGS);

/** The game that a link from Marta opens. */
function challengeOf(rules, par, seed = 'a') {
  return new Promise((resolve) => {
    const host = { analyse: async () => ADMIRALS_PAR, startPuzzle: (_, make) => resolve(make()) };
    openChallenge(
      host,
      { rules, fleet: fleetFor(seed, rules), par, attacks: [], isAssisted: false },
      'Marta',
    );
  });
}

/** Shots that sink the hidden fleet with the last of them. */
function shotsToSink({ match: { rules, waters } }, count) {
  const ships = waters[1].fleet.flat();
  const water = allCells(rules.size).filter((cell) => !ships.includes(cell));
  return [...water.slice(0, count - ships.length), ...ships];
}

const sunkIn = (game, count) => fired(game, ...shotsToSink(game, count));

/** Fires a hunt's last shot in a session, and gathers all that tells its result. */
async function finish(start, count) {
  const shots = shotsToSink(start, count);
  const [cues, heard] = [new Cues(expect.unreachable), []];
  cues.listen((cue) => heard.push(cue));
  const ports = {
    host: { settings },
    keep: () => true,
    timer,
    cues,
    pace: () => PACES.fast,
    reducesMotion: () => true,
  };
  const session = new Session(fired(start, ...shots.slice(0, -1)), modeOf(start), ports);
  const [activity, { size }] = [session.activity.value, start.match.rules];
  const position = { row: Math.floor(shots.at(-1) / size) + 1, col: (shots.at(-1) % size) + 1 };
  activity.handle({ type: 'cell', position });
  await vi.runAllTimersAsync();

  const { game } = session;
  const statusOf = activity.kind === 'led' ? ledStatus : battleStatus;
  const book = recordBookOf(deviceWith(game), {
    records: deviceWith().records,
    today: signal('2027-01-15'),
  }).value;
  const share = vi.fn();
  shareHunt({ settings, share }, game, 0);
  return {
    headline: statusOf(activity, { par: game.par, isNewBest: () => false, verdict: () => '' }).headline,
    verdict: modeOf(game).verdict?.(game),
    sound: soundsFor(heard.findLast(({ type }) => type === 'end' || type === 'press')).at(-1).name,
    celebration: activity.celebration,
    stars: activity.score?.stars.value,
    winPoints: activity.scorecard?.points.victory,
    listed: book.games[0].about,
    figures: Object.fromEntries(book.standings[0].figures),
    shared: share.mock.calls[0][0],
    sendersView: new Replay(game.match, game.par, {}).result,
  };
}

describe('a challenge with a par of 8', () => {
  test('is won in 7 shots', async () => {
    expect(await finish(await challengeOf(PRESETS.mini, 8), 7)).toEqual({
      ...{ headline: 'Victory', verdict: undefined, sound: 'victory', celebration: 'proud' },
      ...{ stars: 3, winPoints: 1000, sendersView: 'victory' },
      listed: 'Jan 15, 2027 · Victory · 7 shots, par 8 · 3 of 3 stars',
      figures: expect.objectContaining({ Wins: '1 of 1', Stars: '3' }),
      shared: 'I won your challenge: 7 shots, par 8. See how:',
    });
  });

  test('is drawn in 8', async () => {
    expect(await finish(await challengeOf(PRESETS.mini, 8), 8)).toEqual({
      ...{ headline: 'Draw', verdict: undefined, sound: 'bell', celebration: undefined },
      ...{ stars: 2, winPoints: 0, sendersView: 'draw' },
      listed: 'Jan 15, 2027 · Draw · 8 shots, par 8 · 2 of 3 stars',
      figures: expect.objectContaining({ Wins: '0 of 1', Stars: '2', Best: '–' }),
      shared: 'Your challenge was a draw: 8 shots, par 8. See how:',
    });
  });

  test('is lost in 9', async () => {
    expect(await finish(await challengeOf(PRESETS.mini, 8), 9)).toEqual({
      ...{ headline: 'Defeat', verdict: 'Marta wins', sound: 'defeat', celebration: undefined },
      ...{ stars: 0, winPoints: 0, sendersView: 'defeat' },
      listed: 'Jan 15, 2027 · Defeat · 9 shots, par 8',
      figures: expect.objectContaining({ Wins: '0 of 1', Stars: '0', Best: '–' }),
      shared: 'I lost your challenge: 9 shots, par 8. See how:',
    });
  });

  test.each([
    [7, 'Victory', 'beep-won', '1 of 1'],
    [8, 'Draw', 'beep-hit', '0 of 1'],
    [9, 'Defeat', 'beep-lost', '0 of 1'],
  ])('on the LED board, in %i attempts, is a %s', async (attempts, headline, sound, Wins) => {
    expect(await finish(await challengeOf(ledRules(19), 8), attempts)).toMatchObject({
      ...{ headline, sound, figures: { Wins } },
      listed: `Jan 15, 2027 · ${headline} · ${attempts} shots, par 8`,
    });
  });
});

test.each([
  [PRESETS.mini, 0, 'Par is the computer Admiral’s', 'The par is the Admiral’s'],
  [PRESETS.mini, ADMIRALS_PAR, 'Sink their fleet', 'Marta wins'],
  [ledRules(19), 0, 'Par is the limit', 'The par is the attempt limit'],
])('a par that is not the sender’s says whose it is %#', async (rules, par, goal, verdict) => {
  const game = sunkIn(await challengeOf(rules, par), 9);
  const mode = modeOf(game);
  expect([mode.briefing(game).goal, mode.verdict(game)]).toEqual([expect.stringContaining(goal), verdict]);
});

test.each([
  [19, 3],
  [20, 2],
  [21, 1],
])('a daily with a par of 20, sunk in %i shots, is a victory with %i stars', async (shots, stars) => {
  expect(await finish(newDaily('2027-01-15', 20), shots)).toMatchObject({
    ...{ headline: 'Victory', stars },
    figures: { Wins: '1 of 1', Stars: String(stars) },
  });
});

test('results that earlier releases stored are told by the same rules', () => {
  const { ledger } = Ledger.read(
    ';link-a 0 challenge/mini 0 12 9 2400 2 0;daily-a 0 daily/sonar 0 8 9 2400 2 0;a 0 duel/mini/cadet 1 9 0 100 1 0',
  );
  expect(ledger.entries.map(describeEntry)).toEqual([
    'Defeat · 12 shots, par 9',
    'Victory · 8 shots, par 9 · 3 of 3 stars',
    'Defeat · 9 shots',
  ]);
});

describe('New best!', () => {
  const bestsOf = (...games) => {
    const device = deviceWith(...games);
    return games.map((game) => holdsBest(device, game));
  };
  const hunt = async (seed, par, shots) => sunkIn(await challengeOf(PRESETS.mini, par, seed), shots);

  test('needs an earlier best to beat', async () => {
    const [slow, quick] = [await hunt('a', 30, 20), await hunt('b', 30, 10)];
    expect([bestsOf(quick), bestsOf(quick, slow), bestsOf(slow, quick)]).toEqual([
      [false],
      [false, false],
      [false, true],
    ]);
  });

  test('is not for a lost or drawn challenge, however few its shots', async () => {
    const games = [await hunt('a', 30, 29), await hunt('b', 4, 5), await hunt('c', 4, 4)];
    expect(bestsOf(...games)).toEqual([false, false, false]);
  });

  test.each(['resign', 'claim'])('is not set by a win with no shot, on %s', (type) => {
    const theirTurn = ['a', 'b', 'c', 'd'].map((id) => duel(id, 0)).find(({ match }) => match.toMove === 1);
    const game = moved(theirTurn, type === 'resign' ? 1 : 0, { type });
    const device = deviceWith(game);
    const [{ figures }] = recordBookOf(device, { records: device.records }).value.standings;
    expect([holdsBest(device, game), Object.fromEntries(figures)]).toEqual([
      false,
      expect.objectContaining({ Wins: '1 of 1', Best: '–' }),
    ]);
  });
});
