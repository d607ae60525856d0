import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Battle } from '../../src/play/battle.ts';
import { Cues } from '../../src/play/cues.ts';
import { PACES } from '../../src/play/pace.ts';
import { cell, fleet, named } from '../support/boards.ts';
import { pair } from '../support/records.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const timer = (ms, action) => {
  const id = setTimeout(action, ms);
  return () => clearTimeout(id);
};

/** A battle past its toss, against an enemy that fires `replies` and then along the bottom rows. */
async function begin({ replies = [], pace = 'normal', ...options } = {}) {
  const [cues, heard] = [new Cues(expect.unreachable), []];
  cues.listen((cue) => heard.push(cue));
  const battle = new Battle({
    record: {
      kind: 'duel',
      id: 'test',
      rules: 'mini',
      seats: [{ kind: 'person' }, { kind: 'computer', level: 'captain', seed: 'test' }],
      first: 0,
      targets: [fleet('7 1,7 2', '1 1', '7 7'), fleet('1 1,1 2', '1 4', '1 6')],
      shots: [],
      hints: [],
    },
    cues,
    timer,
    keep: () => true,
    pace: () => PACES[pace],
    think: async (_name, _seat, chart) =>
      replies.length > 0 ? cell(replies.shift()) : chart.marks.lastIndexOf('unknown'),
    ...options,
  });
  await pass(PACES[pace].toss);
  return {
    battle,
    tap: (...cells) => cells.map((each) => battle.fireAt(cell(each))),
    shown: () => battle.view.value.shots.map(({ board, answer }) => `${board} ${named(answer.cell)}`),
    refusals: () => heard.filter((cue) => cue.type === 'refusal').map((cue) => cue.refusal.code),
  };
}

test('a shot is committed at once, and shown only when it lands', async () => {
  const { battle, tap, shown } = await begin();
  tap('4 4');
  expect([battle.record.shots, shown()]).toEqual([[cell('4 4')], []]);
  await pass(PACES.normal.flight);
  expect(shown()).toEqual(['enemy 4 4']);
});

test.each([
  ['normal', 1200],
  ['fast', 500],
])('a round of misses at %s pace is over within %i ms', async (pace, ms) => {
  const { tap, shown } = await begin({ pace });
  tap('4 4');
  await pass(ms);
  expect(shown()).toEqual(['enemy 4 4', 'own 7 7']);
});

test('a double tap fires once, silently; a later tap there is refused', async () => {
  const { tap, shown, refusals } = await begin();
  tap('4 4', '4 4');
  await pass(400);
  tap('4 4');
  await pass(5000);
  expect([shown().length, refusals()]).toEqual([2, []]);
  tap('4 4');
  expect(refusals()).toEqual(['already-shot']);
});

test('quick taps fire in order, one a turn, and a cell marked meanwhile is dropped silently', async () => {
  const { tap, shown, refusals } = await begin();
  tap('1 1', '2 2', '4 4');
  await pass(5000);
  expect([shown(), refusals()]).toEqual([['enemy 1 1', 'own 7 7', 'enemy 4 4', 'own 7 6'], []]);
});

test('no hurry cuts a hit on the own fleet below 0.6 s', async () => {
  const { tap, shown } = await begin({ replies: ['1 1'] });
  tap('4 4', '4 5', '4 6');
  await pass(599);
  expect(shown()).toEqual(['enemy 4 4', 'own 1 1']);
  await pass(1);
  expect(shown()).toContain('enemy 4 5');
});

test('the end empties the queue, and the score counts up to its stars', async () => {
  const { battle, tap, shown } = await begin();
  tap('7 1', '7 2', '1 1', '7 7', '4 4');
  await pass(10_000);
  expect(shown().at(-1)).toBe('enemy 7 7');
  expect([battle.phase.value, battle.score.points.value, battle.score.stars.value]).toEqual([
    'results',
    4250,
    3,
  ]);
});

test('a closed battle makes no further move', async () => {
  const { battle, tap } = await begin();
  tap('4 4');
  battle.close();
  await pass(5000);
  expect(battle.record.shots).toHaveLength(1);
});

test('a move or a hint that comes late is ignored', async () => {
  const pending = [];
  const { battle, tap } = await begin({ think: () => new Promise((resolve) => pending.push(resolve)) });
  battle.handle({ type: 'hint' });
  tap('4 4');
  await pass(5000);
  battle.close();
  pending[0]({ cell: 0, chances: [], reason: 'likeliest' });
  pending[1](cell('7 7'));
  await pass(5000);
  expect([battle.adviser.hint.value, battle.record.shots, battle.record.hints]).toEqual([
    null,
    [cell('4 4')],
    [0],
  ]);
});

test('with two players, a hand-over empties the queue and turns the view', async () => {
  const record = {
    ...pair('test', 0),
    first: 1,
    targets: [fleet('7 1,7 2', '1 1', '7 7'), fleet('1 1,1 2', '1 4', '1 6')],
  };
  const { battle, tap, shown } = await begin({ record });
  tap('3 3');
  expect([battle.phase.value, battle.record.shots]).toEqual(['handover', []]);
  battle.takeOver();
  tap('4 4', '5 5');
  await pass(5000);
  expect([battle.phase.value, shown()]).toEqual(['handover', ['enemy 4 4']]);
  battle.takeOver();
  await pass(5000);
  expect([shown(), battle.view.value.own.ships]).toEqual([['own 4 4'], record.targets[1]]);
});

test('a pause comes on the own turn, and no later tap fires behind it', async () => {
  const { battle, tap } = await begin();
  const paused = [];
  tap('4 4');
  battle.pause(() => paused.push(battle.record));
  tap('5 5');
  await pass(5000);
  expect([paused, battle.record.shots.length]).toEqual([[battle.record], 2]);
});

test('an aimed cell that a sinking marks is aimed no longer', async () => {
  const { battle, tap } = await begin();
  tap('1 1');
  battle.aimOrFire(cell('2 2'));
  await pass(5000);
  expect(battle.armed.value).toBeNull();
});

test('an effect that breaks is reported, and the battle goes on', async () => {
  const faults = [];
  const cues = new Cues((fault) => faults.push(fault));
  cues.listen((cue) => cue.type === 'impact' && cue.no.such.thing);
  const { tap, shown } = await begin({ cues });
  tap('4 4');
  await pass(5000);
  expect([shown().length, faults.length]).toEqual([2, 2]);
});
