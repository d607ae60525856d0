import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { soundsFor } from '../../src/audio/cue-sounds.ts';
import { allCells, positionOf } from '../../src/engine/board/cells.ts';
import { ledRules } from '../../src/engine/led/led-board.ts';
import { chartOf } from '../../src/engine/match/match.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { battleStatus } from '../../src/game/battle/status-text.ts';
import { Replay } from '../../src/game/replay/replay.ts';
import { ChallengeBriefing, verdictOn } from '../../src/modes/challenge/briefing-and-verdict.tsx';
import { openChallenge } from '../../src/modes/challenge/start.ts';
import { newDaily } from '../../src/modes/daily/puzzle.ts';
import { MODES } from '../../src/modes/index.ts';
import { replyCaption } from '../../src/modes/replay/captions.ts';
import { describeEntry } from '../../src/shell/games/describe-game.ts';
import { beatsEarlierBest } from '../../src/shell/records/judge-results.ts';
import { recordsText } from '../../src/shell/records/records-text.ts';
import { Ledger } from '../../src/storage/results/ledger.ts';
import { appOn, opened } from '../support/app.ts';
import { deviceWith } from '../support/device.ts';
import { duel, fired, moved } from '../support/games.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const ADMIRALS_PAR = 7;

/** The game that a link from Marta opens. */
async function challengeOf(rules, par, seed = 'a') {
  const app = appOn(deviceWith());
  openChallenge(app, { rules, fleet: fleetFor(seed, rules), par, attacks: [], isAssisted: false }, 'Marta');
  await vi.runAllTimersAsync();
  return app.navigation.game;
}

/** Shots that sink the hidden fleet with the last of them. */
function shotsToSink({ match: { rules, boards } }, count) {
  const ships = boards[1].fleet.flat();
  const water = allCells(rules.size).filter((cell) => !ships.includes(cell));
  return [...water.slice(0, count - ships.length), ...ships];
}

const sunkIn = (game, count) => fired(game, ...shotsToSink(game, count));

/** Fires a hunt's last shot in a session, and collects everything that shows its result. */
async function finish(start, count) {
  const shots = shotsToSink(start, count);
  const game = opened(fired(start, ...shots.slice(0, -1)));
  const [{ app, session, slots, stored }, emitted] = [game, []];
  app.cues.listen((cue) => emitted.push(cue));
  session.dispatch({ type: 'cell', position: positionOf(start.match.rules.size, shots.at(-1)) });
  await vi.runAllTimersAsync();

  const [{ activity }, records] = [session, recordsText(app)];
  const sendersViews = { 'Marta wins': 'victory', 'You win': 'defeat', 'A draw': 'draw' };
  return {
    headline: (slots.layout?.(game).status ?? battleStatus(activity, game)).headline,
    verdict: verdictOn(stored()),
    sound: soundsFor(emitted.findLast(({ type }) => type === 'end' || type === 'press')).at(-1).name,
    celebration: activity.celebration,
    stars: activity.score?.stars.value,
    winPoints: activity.scorecard?.points.victory,
    listed: records.games[0].about,
    figures: Object.fromEntries(records.standings[0].figures),
    shared: slots.shareMessage().text.split('\n')[0],
    sendersView: sendersViews[replyCaption(new Replay(stored().match, {}), 'Marta', start.par).headline],
  };
}

describe('a challenge with a par of 8', () => {
  test('is won in 7 shots', async () => {
    expect(await finish(await challengeOf(PRESETS.mini, 8), 7)).toEqual({
      ...{ headline: 'Victory', verdict: '1 shot ahead of Marta', sound: 'victory', celebration: 'proud' },
      ...{ stars: 3, winPoints: 1000, sendersView: 'victory' },
      listed: 'Jan 15, 2027 · Victory · 7 shots, par 8 · 3 of 3 stars',
      figures: expect.objectContaining({ Wins: '1 of 1', Stars: '3' }),
      shared: 'I won your challenge: 7 shots, par 8. See how:',
    });
  });

  test('is drawn in 8', async () => {
    expect(await finish(await challengeOf(PRESETS.mini, 8), 8)).toEqual({
      ...{ headline: 'Draw', verdict: 'Level with Marta', sound: 'bell', celebration: undefined },
      ...{ stars: 2, winPoints: 0, sendersView: 'draw' },
      listed: 'Jan 15, 2027 · Draw · 8 shots, par 8 · 2 of 3 stars',
      figures: expect.objectContaining({ Wins: '0 of 1', Stars: '2', Best: '–' }),
      shared: 'Your challenge was a draw: 8 shots, par 8. See how:',
    });
  });

  test('is lost in 9', async () => {
    expect(await finish(await challengeOf(PRESETS.mini, 8), 9)).toEqual({
      ...{ headline: 'Defeat', verdict: '1 shot behind Marta', sound: 'defeat', celebration: undefined },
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
  [PRESETS.mini, 0, 'Par is the computer Admiral’s', '2 shots behind the Admiral’s par'],
  [PRESETS.mini, ADMIRALS_PAR, 'Sink their fleet', '2 shots behind Marta'],
  [ledRules(19), 0, 'Par is the limit', '10 shots ahead of the limit'],
])('a par that is not the sender’s says whose it is %#', async (rules, par, goal, verdict) => {
  const game = sunkIn(await challengeOf(rules, par), 9);
  const briefing = ChallengeBriefing({ game, chart: chartOf(game.match, 0) }).props;
  expect([briefing.goal, verdictOn(game)]).toEqual([expect.stringContaining(goal), verdict]);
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

test('results that earlier releases stored are judged by the same rules', () => {
  const { ledger } = Ledger.read(
    ';link-a 0 challenge/mini 0 12 9 2400 2 0;daily-a 0 daily/sonar 0 8 9 2400 2 0;a 0 duel/mini/cadet 1 9 0 100 1 0',
  );
  expect(ledger.entries.map((entry) => describeEntry(MODES, entry))).toEqual([
    'Defeat · 12 shots, par 9',
    'Victory · 8 shots, par 9 · 3 of 3 stars',
    'Defeat · 9 shots',
  ]);
});

describe('New best!', () => {
  const bestsOf = (...games) => {
    const device = deviceWith(...games);
    return games.map((game) => beatsEarlierBest(MODES, device.records.value, game));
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
    const [{ figures }] = recordsText(appOn(device)).standings;
    expect([beatsEarlierBest(MODES, device.records.value, game), Object.fromEntries(figures)]).toEqual([
      false,
      expect.objectContaining({ Wins: '1 of 1', Best: '–' }),
    ]);
  });
});
