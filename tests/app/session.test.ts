import { signal } from '@preact/signals-core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Session } from '../../src/app/session.ts';
import { countActions } from '../../src/engine/match/match.ts';
import { modeOf } from '../../src/modes/index.ts';
import { Cues } from '../../src/play/cues.ts';
import { PACES } from '../../src/play/pace.ts';
import { NO_RECORDS } from '../../src/profile/records.ts';
import { cell, named } from '../support/boards.ts';
import { duel, led, pair, placing, shotsOf } from '../support/games.ts';
import { timer } from '../support/timer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function open(game, keep = () => true) {
  const analyse = async (name, _, chart) =>
    name === 'chooseShot' ? chart.marks.lastIndexOf('unknown') : { cell: 0, chances: [] };
  const host = { analyse, records: signal(NO_RECORDS) };
  const ports = { host, keep, timer, cues: new Cues(expect.unreachable), pace: () => PACES.normal };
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
  for (const at of ['4 4', '5 5']) now().fireAt(cell(at));
  await vi.runAllTimersAsync();
  expect([now().kind, shotsOf(session.game)]).toEqual(['handover', [cell('4 4')]]);
  now().ready();
  await vi.runAllTimersAsync();
  const { shots, own } = now().view.value;
  expect(shots.map(({ board, answer }) => `${board} ${named(answer.cell)}`)).toEqual(['own 4 4']);
  expect(own.ships).toEqual(waters[1 - first].fleet);
});

test('a hint belongs to the side that took it', async () => {
  const session = open(pair('pair', 0));
  const taker = session.side;
  session.activity.value.ready();
  session.activity.value.handle({ type: 'hint' });
  session.activity.value.fireAt(cell('4 4'));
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
