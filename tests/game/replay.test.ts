import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { chartOf } from '../../src/engine/match/match.ts';
import { Cues } from '../../src/game/cues.ts';
import { Replay } from '../../src/game/replay/replay.ts';
import { challenge, duel, led, moved, shotsOf } from '../support/games.ts';
import { timer } from '../support/timer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function replayOf({ match }) {
  const [cues, landed] = [new Cues(expect.unreachable), []];
  cues.listen(({ answer }) => answer && landed.push(answer.cell));
  return { replay: new Replay(match, { cues, timer, whenCanvasReady: async () => undefined }), landed };
}

test.each([
  ['a hunt on 7×7', 17, challenge('hunt')],
  ['a hunt on 10×10', 17, challenge('hunt', undefined, 'standard')],
  ['the LED board', 17, led('hunt', 99)],
  ['a duel on 10×10', 48, duel('duel', undefined, 'standard')],
  ['a duel of salvos', 48, duel('duel', undefined, 'salvo')],
])('%s plays every shot over the visible fleets, in under %i seconds', async (_, seconds, game) => {
  const { replay, landed } = replayOf(game);
  void replay.play();
  const { own, opponent } = replay.view.value;
  expect([own?.ships, opponent.ships, opponent.chart.answers]).toEqual([
    ...game.match.boards.map((board) => board?.fleet),
    [],
  ]);
  await vi.advanceTimersByTimeAsync(seconds * 1000);
  expect([landed, replay.isAtEnd.value]).toEqual([shotsOf(game), true]);
});

test('a pause lands the shot in the air and stays there, and Play goes on with the next', async () => {
  const game = duel('duel');
  const { replay, landed } = replayOf(game);
  void replay.play();
  while (replay.turn.value < 3) await vi.advanceTimersByTimeAsync(10);
  expect(landed).toHaveLength(2);
  replay.pause();
  await vi.advanceTimersByTimeAsync(5000);
  expect([landed.length, replay.view.value.turn, replay.isAtEnd.value]).toEqual([3, 3, false]);
  void replay.play();
  await vi.runAllTimersAsync();
  expect(landed).toEqual(shotsOf(game));
});

test('moving to a turn shows that position and stops the playing, also when it is played again at once', async () => {
  const game = duel('duel', undefined, 'arsenal');
  const { replay, landed } = replayOf(game);
  void replay.play();
  await vi.advanceTimersByTimeAsync(3000);
  replay.seek(9);
  await vi.advanceTimersByTimeAsync(3000);
  expect(replay.view.value.opponent.chart).toEqual(chartOf(duel('duel', 9, 'arsenal').match, 0));
  void replay.play();
  replay.seek(game.match.turn);
  landed.length = 0;
  void replay.play();
  await vi.runAllTimersAsync();
  const undisturbed = replayOf(game);
  void undisturbed.replay.play();
  await vi.runAllTimersAsync();
  expect(landed).toEqual(undisturbed.landed);
});

test('a game that is given up before any shot has a replay of no turns', async () => {
  const { replay } = replayOf(moved(duel('duel', 0), 1, { type: 'resign' }));
  void replay.play();
  await vi.runAllTimersAsync();
  expect([replay.isAtEnd.value, replay.view.value.outcome]).toEqual([true, 'victory']);
});
