import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Cues } from '../../src/game/cues.ts';
import { Replay } from '../../src/game/replay/replay.ts';
import { challenge, led, shotsOf } from '../support/games.ts';
import { timer } from '../support/timer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function filmOf({ match }) {
  const [cues, landed] = [new Cues(expect.unreachable), []];
  cues.listen(({ answer }) => answer && landed.push(answer.cell));
  return { film: new Replay(match, 9, { cues, timer, whenWatchable: async () => undefined }), landed };
}

test.each([
  ['7×7', challenge('film')],
  ['10×10', challenge('film', undefined, 'standard')],
  ['the LED board', led('film', 99)],
])('a hunt on %s plays every shot over the visible fleet, in under 17 seconds', async (_, game) => {
  const { film, landed } = filmOf(game);
  void film.play();
  expect(film.board.value).toMatchObject({ chart: { answers: [] }, ships: game.match.waters[1].fleet });
  await vi.advanceTimersByTimeAsync(17_000);
  expect([landed, film.isRunning.value]).toEqual([shotsOf(game), false]);
});

test('a skipped showing stays over, also when the film is played again at once', async () => {
  const game = challenge('film');
  const { film, landed } = filmOf(game);
  void film.play();
  await vi.advanceTimersByTimeAsync(3000);
  film.skip();
  expect(film.board.value.chart.answers).toHaveLength(game.match.turn);
  landed.length = 0;
  void film.play();
  await vi.runAllTimersAsync();
  expect(landed).toEqual(shotsOf(game));
});
