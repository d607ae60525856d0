import { expect, test } from 'vitest';
import { dailyTableOf } from '../../server/rooms/daily-scores.ts';
import { parOf } from '../../src/engine/analysis.ts';
import { range } from '../../src/engine/board/cells.ts';
import { DAILY_RULES, dailyFleet, dailyId } from '../../src/engine/match/daily.ts';
import { expectOk } from '../../src/engine/result.ts';
import { dateOf, dayOf } from '../../src/storage/results/entry.ts';
import { fire } from '../support/online-games.ts';
import { codeOf, useHarness } from './harness.ts';

const harness = useHarness();
const TODAY = Math.floor(Date.now() / 86_400_000);

function huntOf(date, misses) {
  const ships = dailyFleet(date).flat();
  return [
    ...range(49)
      .filter((cell) => !ships.includes(cell))
      .slice(0, misses),
    ...ships,
  ].map(fire);
}

const post = (member, date, misses, fields) =>
  member.send({ type: 'post-daily', date, actions: huntOf(date, misses), isLate: false, ...fields });
const tableOf = async (member, date) => expectOk(await member.ask({ type: 'daily-table', date }));
const rowsIn = ({ today }) => today.map(({ place, name, shots }) => [place, name, shots]);

test('results are ranked by the server’s own replay, and hinted and late ones are marked', async () => {
  const [marta, tom, ana, noor] = await harness.room('Marta', 'Tom', 'Ana', 'Noor');
  const date = dateOf(TODAY);
  expectOk(await post(marta, date, 6));
  expectOk(await post(marta, date, 0));
  expectOk(await post(tom, date, 3));
  expectOk(await post(ana, date, 0, { actions: [{ type: 'hint' }, ...huntOf(date, 0)] }));
  expectOk(await post(noor, date, 1, { isLate: true }));
  const table = await tableOf(tom, date);
  expect(rowsIn(table)).toEqual([
    [1, 'Tom', 7],
    [2, 'Marta', 10],
    [null, 'Ana', 4],
    [null, 'Noor', 5],
  ]);
  expect(table.today.slice(2)).toMatchObject([
    { isHinted: true, isLate: false },
    { isHinted: false, isLate: true },
  ]);
  expect(table.par).toBe(parOf(DAILY_RULES, dailyFleet(date), dailyId(date)));
  expect(table.week.map(({ name, points }) => [name, points])).toEqual([
    ['Tom', table.par + 3],
    ['Marta', table.par],
  ]);
});

test('members in different time zones are compared on the same puzzle, in every room that they are in', async () => {
  const [auckland, honolulu] = [await harness.member(0, 'Auckland'), await harness.member(1, 'Honolulu')];
  const [earlier, later] = [dateOf(TODAY), dateOf(TODAY + 1)];
  expectOk(await post(auckland, earlier, 2));
  expectOk(await post(auckland, later, 5));
  expectOk(await post(honolulu, earlier, 1));
  await honolulu.joinRoom(await auckland.createRoom());
  expect(rowsIn(await tableOf(honolulu, earlier))).toEqual([
    [1, 'Honolulu', 5],
    [2, 'Auckland', 6],
  ]);
  expect(rowsIn(await tableOf(auckland, later))).toEqual([[1, 'Auckland', 9]]);

  const board = (date) => honolulu.ask({ type: 'daily-hunt', date, member: auckland.id });
  expect(await codeOf(board(later))).toBe('play-first');
  expect(expectOk(await board(earlier))).toEqual(huntOf(earlier, 2));
});

test('a hunt that is unfinished, impossible or of a far date is refused', async () => {
  const [member] = await harness.room('Marta');
  const date = dateOf(TODAY);
  expect(await codeOf(post(member, date, 0, { actions: huntOf(date, 0).slice(1) }))).toBe('not-over');
  expect(await codeOf(post(member, date, 0, { actions: [{ type: 'resign' }] }))).toBe('not-over');
  expect(await codeOf(post(member, date, 0, { actions: [fire(49)] }))).toBe('off-board');
  for (const far of [TODAY + 3, TODAY - 20])
    expect(await codeOf(post(member, dateOf(far), 0))).toBe('bad-date');
  for (const bad of ['2027-02-30', '2027-13-01', 'today'])
    expect((await post(member, date, 0, { date: bad })).refusal).toEqual({
      code: 'bad-message',
      field: 'date',
    });
  expect((await tableOf(member, date)).today).toEqual([]);
});

test('a week runs from Monday, and last week’s winner has the most points against par', () => {
  const people = new Map(
    ['Marta', 'Tom'].map((name, index) => [index + 1, { id: index + 1, name, avatar: 'cat' }]),
  );
  const result = (member_id, date, shots, is_late = 0) => ({
    member_id,
    day: dayOf(date),
    shots,
    par: 9,
    is_hinted: 0,
    is_late,
  });
  const results = [
    result(1, '2027-01-03', 4),
    result(1, '2027-01-04', 7),
    result(1, '2027-01-09', 4, 1),
    result(2, '2027-01-05', 40),
    result(2, '2027-01-10', 7),
    result(1, '2027-01-11', 9),
  ];
  const { week, lastWeeksWinners } = dailyTableOf(dayOf('2027-01-17'), results, people);
  expect(week).toMatchObject([{ name: 'Marta', points: 10, days: 1 }]);
  expect(lastWeeksWinners).toMatchObject([{ name: 'Tom', points: 13, days: 2 }]);
});
