import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Cues } from '../../src/game/cues.ts';
import { Replay } from '../../src/game/replay/replay.ts';
import { challenge, led, shotsOf } from '../support/games.ts';
import { timer } from '../support/timer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function replayOf({ match }) {
  const [cues, landed] = [new Cues(expect.unreachable), []];
  cues.listen(({ answer }) => answer && landed.push(answer.cell));
  return { replay: new Replay(match, { cues, timer, whenCanvasReady: async () => undefined }), landed };
}

test.each([
  ['7×7', challenge('hunt')],
  ['10×10', challenge('hunt', undefined, 'standard')],
  ['the LED board', led('hunt', 99)],
])('a hunt on %s plays every shot over the visible fleet, in under 17 seconds', async (_, game) => {
  const { replay, landed } = replayOf(game);
  void replay.play();
  expect(replay.board.value).toMatchObject({ chart: { answers: [] }, ships: game.match.boards[1].fleet });
  await vi.advanceTimersByTimeAsync(17_000);
  expect([landed, replay.isRunning.value]).toEqual([shotsOf(game), false]);
});

test('a skipped replay stays over, also when it is played again at once', async () => {
  const game = challenge('hunt');
  const { replay, landed } = replayOf(game);
  void replay.play();
  await vi.advanceTimersByTimeAsync(3000);
  replay.close();
  expect(replay.board.value.chart.answers).toHaveLength(game.match.turn);
  landed.length = 0;
  void replay.play();
  await vi.runAllTimersAsync();
  expect(landed).toEqual(shotsOf(game));
});
