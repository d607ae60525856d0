import { signal } from '@preact/signals-core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { hintFor } from '../../src/engine/advice/hint.ts';
import { countActions, isAssisted } from '../../src/engine/match/match.ts';
import { cellsMarked } from '../../src/engine/sea/chart.ts';
import { Cues } from '../../src/game/cues.ts';
import { Session } from '../../src/game/local-game.ts';
import { PACES } from '../../src/game/playback/pace.ts';
import { modeOf } from '../../src/modes/index.ts';
import { fromText, toText } from '../../src/storage/formats/envelope.ts';
import { GAME_FORMAT } from '../../src/storage/formats/game-format.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/formats/settings-format.ts';
import { newGameDocument, overtakes } from '../../src/storage/games/game.ts';
import { NO_RECORDS } from '../../src/storage/results/records.ts';
import { cell, named } from '../support/boards.ts';
import { duel, fired, led, pair, placing, shotsOf } from '../support/games.ts';
import { timer } from '../support/timer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function open(game, keep = () => true) {
  const analyse = async (name, ...question) => {
    if (name === 'hintFor') return hintFor(...question);
    const [, chart, shells] = question;
    return { type: 'fire', cells: cellsMarked(chart, 'unknown').slice(-shells) };
  };
  const host = { analyse, records: signal(NO_RECORDS), settings: signal(DEFAULT_SETTINGS) };
  const ports = {
    host,
    keep,
    timer,
    cues: new Cues(expect.unreachable),
    pace: () => PACES.normal,
    reducesMotion: () => true,
  };
  return new Session(game, modeOf(game), ports);
}

test('two players place in turn, and a hand-over empties the queue and turns the view', async () => {
  const session = open(placing('pair', 0, 'mini', 'pair'));
  const now = () => session.activity.value;
  now().handle({ type: 'start' });
  expect(now()).toMatchObject({ kind: 'handover', to: 1, isPlacing: true });
  now().ready();
  now().handle({ type: 'start' });
  const { first, waters } = session.game.match;
  expect(now()).toMatchObject({ kind: 'handover', to: first, isPlacing: false });
  expect(waters[0].fleet).not.toEqual(waters[1].fleet);

  now().ready();
  for (const at of ['4 4', '5 5']) now().fireController.tap(cell(at), false);
  await vi.runAllTimersAsync();
  expect([now().kind, shotsOf(session.game)]).toEqual(['handover', [cell('4 4')]]);
  now().ready();
  await vi.runAllTimersAsync();
  const { log, own } = now().view.value;
  expect(log.map(({ board, report }) => `${board} ${named(report.answers[0].cell)}`)).toEqual(['own 4 4']);
  expect(own.ships).toEqual(waters[1 - first].fleet);
});

test('a hint belongs to the side that took it', async () => {
  const session = open(pair('pair', 0));
  const taker = session.side;
  session.activity.value.ready();
  session.activity.value.handle({ type: 'hint' });
  session.activity.value.fireController.tap(cell('4 4'), false);
  await vi.runAllTimersAsync();
  session.activity.value.ready();
  expect(session.activity.value.view.value.isAssisted).toBe(false);
  expect([taker, 1 - taker].map((side) => countActions(session.game.match, side, 'hint'))).toEqual([1, 0]);
});

test('a game that waited for the computer goes on when it is opened, and not once it is closed', async () => {
  const waiting = [duel('a', 0), duel('a', 1)].find(({ match }) => match.toMove === 1);
  const [kept, closed] = [open(waiting), open(waiting)];
  closed.close();
  await vi.runAllTimersAsync();
  expect([kept, closed].map(({ game }) => game.match.turn - waiting.match.turn)).toEqual([1, 0]);
});

test('a move that may not stand is neither made nor shown', async () => {
  const session = open(led('led', 0), () => false);
  session.activity.value.handle({ type: 'cell', position: { row: 3, col: 5 } });
  expect([session.game.match.turn, session.activity.value.view.value]).toMatchObject([
    0,
    { row: null, attemptsLeft: 19 },
  ]);
});

test('the first press is remembered, also over a hint, and can be dropped for free', () => {
  const session = open(led('led', 0));
  const board = session.activity.value;
  board.press(3);
  board.handle({ type: 'hint' });
  expect(open(session.game).activity.value.view.value).toMatchObject({ row: 3, attemptsLeft: 19 });
  board.handle({ type: 'cancel' });
  for (const button of [2, 4]) board.press(button);
  expect([shotsOf(session.game), session.game.notes, board.view.value.row]).toEqual([
    [cell('2 4', 5)],
    {},
    null,
  ]);
});

describe('Hint on the LED board, with a row chosen', () => {
  async function hintedAfter(game, row) {
    const board = open(game).activity.value;
    board.press(row);
    board.handle({ type: 'hint' });
    await vi.runAllTimersAsync();
    return board;
  }
  const rows = ({ view, aids }) => [view.value.row, Math.floor(aids.value.heat.cell / 5) + 1];

  test('points into that row if it has one of the best cells', async () => {
    for (const row of [1, 5]) expect(rows(await hintedAfter(led('led', 0), row))).toEqual([row, row]);
  });

  test('drops the row if it has none, and singles out no cell once another row is chosen', async () => {
    const board = await hintedAfter(fired(led('led', 0), 10, 11, 12, 13, 14), 3);
    expect(board.view.value).toMatchObject({ row: null, attemptsLeft: 14 });
    expect(board.aids.value.heat.cell).toBe(board.hintState.hint.value.cell);
    board.press(3);
    expect(board.aids.value.heat.cell).toBeNull();
  });

  test('leaves alone a row that is chosen while the hint is worked out', async () => {
    const board = open(fired(led('led', 0), 10, 11, 12, 13, 14)).activity.value;
    board.handle({ type: 'hint' });
    board.press(3);
    await vi.runAllTimersAsync();
    expect(board.view.value.row).toBe(3);
  });
});

describe('the picks of a salvo', () => {
  const reopened = ({ game }) =>
    open(fromText(GAME_FORMAT, toText(GAME_FORMAT, newGameDocument(game))).value.game);
  const picksIn = ({ activity }) => activity.value.weaponSelection.picks.value;

  test('are stored, also over the other side’s move, until they are fired or put down', async () => {
    const session = open(
      [1, 2].map((moves) => duel('picks', moves, 'salvo')).find(({ match }) => match.toMove),
    );
    const picks = cellsMarked(session.activity.value.view.value.opponent.chart, 'unknown').slice(0, 5);
    for (const at of picks) session.activity.value.fireController.tap(at, false);
    await vi.runAllTimersAsync();
    expect([session.game.match.toMove, picksIn(reopened(session))]).toEqual([0, picks]);

    for (const type of ['fire', 'cancel']) {
      const next = reopened(session);
      next.activity.value.handle({ type });
      await vi.runAllTimersAsync();
      expect([next.game.picked[0], shotsOf(next.game).length > shotsOf(session.game).length]).toEqual([
        [],
        type === 'fire',
      ]);
    }
  });

  test('belong to the side that made them, and count as work that another tab must adopt', () => {
    const before = pair('picks', 0, 'salvo');
    const session = open(before);
    session.activity.value.ready();
    session.activity.value.fireController.tap(7, false);
    expect([session.game.picked[session.side], session.game.picked[1 - session.side]]).toEqual([[7], []]);
    expect(overtakes(session.game, before)).toBe(true);
  });
});

test('side by side, turns pass with no hand-over and no fleet in view, until the players go back', async () => {
  const session = open(pair('pair', 0));
  const [now, first] = [() => session.activity.value, session.side];
  now().playSideBySide();
  await vi.runAllTimersAsync();
  now().handle({ type: 'mark', position: { row: 1, col: 1 } });
  now().fireController.tap(cell('4 4'), false);
  await vi.runAllTimersAsync();
  for (const { activity, side } of [session, open(session.game)]) {
    const { view, aids } = activity.value;
    expect([side, view.value.own.ships, view.value.opponent.ships, aids.value.pencilled]).toEqual([
      1 - first,
      [],
      [],
      [],
    ]);
  }
  expect(session.game.pencilled[first]).toEqual([cell('1 1')]);
  now().endSideBySide();
  expect(now()).toMatchObject({ kind: 'handover', to: 1 - first });
});

test('a reveal shows the memory and nothing else, keeps the chosen row, and marks the game as assisted', () => {
  const session = open(led('led', 1));
  const board = session.activity.value;
  const { row, leds } = board.view.value;
  expect(board.view.value.memory).not.toContain(1);
  board.handle({ type: 'reveal' });
  const { fleet } = session.game.match.waters[1];
  for (const { view } of [board, open(session.game).activity.value]) {
    expect(view.value).toMatchObject({ row, leds, missed: [], attemptsLeft: 19 });
    expect(view.value.memory.flatMap((value, at) => (value === 1 ? [at] : []))).toEqual(
      fleet.flat().sort((a, b) => a - b),
    );
  }
  expect(isAssisted(session.game.match, 0)).toBe(true);
});
