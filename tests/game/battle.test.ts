import { signal } from '@preact/signals-core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { attackIn, shellAt } from '../../src/engine/board/attacks.ts';
import { positionOf } from '../../src/engine/board/cells.ts';
import { cellsMarked } from '../../src/engine/board/shot-chart.ts';
import { startMatch } from '../../src/engine/match/match.ts';
import { Battle } from '../../src/game/battle/battle.ts';
import { Cues } from '../../src/game/cues.ts';
import { PACES } from '../../src/game/playback/pace.ts';
import { playAsComputer } from '../../src/referee/computer-seat.ts';
import { Referee } from '../../src/referee/referee.ts';
import { Seat } from '../../src/referee/seat.ts';
import { memoryDrafts } from '../support/app.ts';
import { cell, fleet, mini, named } from '../support/boards.ts';
import { placed, shotsOf } from '../support/games.ts';
import { timer } from '../support/timer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** A battle past its toss, against an opponent that fires `replies` and then along the bottom rows. */
async function begin({ replies = [], pace = 'normal', rules = mini, ...options } = {}) {
  const [cues, emitted] = [new Cues(expect.unreachable), []];
  cues.listen((cue) => emitted.push(cue));
  const blank = { match: startMatch({ rules, first: 0, isHunt: false }) };
  const stored = placed(placed(blank, 0, fleet('1 1,1 2', '1 4', '1 6')), 1, fleet('7 1,7 2', '1 1', '7 7'));
  const referee = new Referee(stored.match, (match) => Boolean(Object.assign(stored, { match })));
  playAsComputer(new Seat(referee.connect(1)), async (chart, shells) =>
    replies.length > 0
      ? shellAt(cell(replies.shift()))
      : { type: 'fire', cells: cellsMarked(chart, 'unknown').slice(-shells) },
  );
  const seat = new Seat(referee.connect(0));
  const battle = new Battle(seat, {
    cues,
    timer,
    settings: signal({ speed: pace }),
    reducesMotion: signal(false),
    drafts: memoryDrafts(),
    ...options,
  });
  await pass(PACES[pace].toss);
  return {
    battle,
    seat,
    stored,
    tap: (...cells) =>
      cells.map((each) => battle.handle({ type: 'tap', position: positionOf(7, cell(each)) })),
    shown: () =>
      battle.view.value.log.map(({ board, report }) => `${board} ${named(report.answers[0].cell)}`),
    lastShips: () => emitted.filter((cue) => cue.type === 'last-ship').map((cue) => cue.board),
    refusals: () => emitted.filter((cue) => cue.type === 'refusal').map((cue) => cue.refusal.code),
  };
}

test('a shot is committed at once, and shown only when it lands', async () => {
  const { stored, tap, shown } = await begin();
  tap('4 4');
  expect([shotsOf(stored), shown()]).toEqual([[cell('4 4')], []]);
  await pass(PACES.normal.flight);
  expect(shown()).toEqual(['opponent 4 4']);
});

test.each([
  ['normal', 1200],
  ['fast', 500],
])('a round of misses at %s pace is over within %i ms', async (pace, ms) => {
  const { tap, shown } = await begin({ pace });
  tap('4 4');
  await pass(ms);
  expect(shown()).toEqual(['opponent 4 4', 'own 7 7']);
});

test('each side’s last ship is announced once, after the sinking that leaves it', async () => {
  const { tap, lastShips } = await begin({ replies: ['1 4', '5 5', '1 6'] });
  const announced = [];
  for (const at of ['1 1', '7 7', '4 4', '7 1']) {
    tap(at);
    await pass(5000);
    announced.push(lastShips().join());
  }
  expect(announced).toEqual(['', 'opponent', 'opponent,own', 'opponent,own']);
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

test.each([0, 400, 5000])('a cell typed again after %i ms is refused aloud', async (ms) => {
  const { battle, tap, refusals } = await begin();
  tap('4 4');
  await pass(ms);
  battle.handle({ type: 'cell', position: { row: 4, col: 4 } });
  expect(refusals()).toEqual(['already-shot']);
});

test('quick taps fire in order, one a turn, and a cell marked meanwhile is dropped silently', async () => {
  const { tap, shown, refusals } = await begin();
  tap('1 1', '2 2', '4 4');
  await pass(5000);
  expect([shown(), refusals()]).toEqual([['opponent 1 1', 'own 7 7', 'opponent 4 4', 'own 7 6'], []]);
});

test('fast taps never shorten a hit on the player’s own fleet below 0.6 s', async () => {
  const { tap, shown } = await begin({ replies: ['1 1'] });
  tap('4 4', '4 5', '4 6');
  await pass(599);
  expect(shown()).toEqual(['opponent 4 4', 'own 1 1']);
  await pass(1);
  expect(shown()).toContain('opponent 4 5');
});

test('the end empties the queue, and the score counts up to its stars', async () => {
  const { battle, tap, shown } = await begin();
  tap('7 1', '7 2', '1 1', '7 7', '4 4');
  await pass(10_000);
  expect(shown().at(-1)).toBe('opponent 7 7');
  expect([battle.phase.value, battle.score.points.value, battle.score.stars.value]).toEqual([
    'results',
    4250,
    3,
  ]);
});

test.each([
  ['a resigned battle', {}],
  ['a lost mission', { starTurns: [9, 5] }],
])('the results of %s light no star', async (_, options) => {
  const { battle, seat } = await begin(options);
  seat.act({ type: 'resign' });
  await pass(10_000);
  expect([battle.phase.value, battle.score.stars.value]).toEqual(['results', 0]);
});

describe('a weapon', () => {
  const rules = { ...mini, weapons: { radar: 1, torpedo: 1, barrage: 0 } };

  test('shows what it covers at the first tap, is fired by the second, and is then spent', async () => {
    const { battle, tap, refusals } = await begin({ rules });
    battle.handle({ type: 'radar' });
    tap('1 1');
    expect(battle.weaponSelection.footprint.value.map((each) => named(each))).toEqual([
      '1 1',
      '1 2',
      '2 1',
      '2 2',
    ]);
    expect(battle.view.value.log).toEqual([]);
    tap('1 1');
    await pass(5000);
    expect(battle.view.value.log[0].report).toMatchObject({ weapon: { type: 'radar' }, count: 1 });
    for (const type of ['radar', 'barrage']) battle.handle({ type });
    expect([refusals(), battle.weaponSelection.weapon.value]).toEqual([['none-left', 'not-stocked'], null]);
  });

  test('that would reach nothing new is refused, and costs nothing', async () => {
    const { battle, refusals } = await begin({
      rules: { ...rules, weapons: { ...rules.weapons, radar: 2 } },
    });
    for (const _ of [1, 2]) {
      battle.handle({ type: 'use', use: { type: 'radar', cell: cell('4 4') } });
      await pass(5000);
    }
    expect([refusals(), battle.view.value.turn]).toEqual([['nothing-in-reach'], 2]);
  });

  test('chosen again while the last one is in the air, is deselected when that lands', async () => {
    const { battle, stored, tap, refusals } = await begin({ rules });
    battle.handle({ type: 'use', use: { type: 'radar', cell: cell('1 1') } });
    battle.handle({ type: 'radar' });
    await pass(5000);
    tap('4 4');
    expect([refusals(), stored.match.turn]).toEqual([[], 3]);
  });

  describe.each([
    ['a torpedo', { type: 'torpedo', axis: 'row', line: 5 }],
    ['a shell', shellAt(cell('5 5'))],
  ])('after a hint for %s', (_, attack) => {
    async function attackAfter(intent) {
      const { battle } = await begin({ rules, analyse: async () => ({ attack }) });
      battle.aimState.pointed.value = cell('1 1');
      battle.handle({ type: 'hint' });
      await pass(0);
      expect(battle.weaponSelection.isPrepared(attack)).toBe(true);
      battle.handle(intent);
      await pass(5000);
      return attackIn(battle.view.value.log[0].report);
    }

    test('Fire sends it, wherever the pointer rests', async () => {
      expect(await attackAfter({ type: 'fire' })).toEqual(attack);
    });

    test('a typed cell is a shell there', async () => {
      expect(await attackAfter({ type: 'cell', position: { row: 3, col: 5 } })).toEqual(shellAt(cell('3 5')));
    });
  });

  test('chosen again, a torpedo turns from its row to its column, and is then deselected', async () => {
    const { battle, tap } = await begin({ rules });
    battle.handle({ type: 'torpedo' });
    tap('2 3');
    const ends = [1, 2, 3].map(() => {
      const end = battle.weaponSelection.footprint.value.at(-1);
      battle.handle({ type: 'torpedo' });
      return end && named(end);
    });
    expect(ends).toEqual(['2 7', '7 3', undefined]);
  });
});

test('Fire is refused under rules that have no such button', async () => {
  const { battle, stored, refusals } = await begin();
  battle.aimState.pointed.value = cell('2 4');
  battle.handle({ type: 'fire' });
  expect([refusals(), shotsOf(stored)]).toEqual([['not-now'], []]);
});

test('a salvo can be changed freely, and only a full one is fired', async () => {
  const { battle, stored, tap, refusals } = await begin({ rules: { ...mini, hasSalvo: true } });
  tap('4 4', '5 5', '4 4');
  battle.handle({ type: 'fire' });
  tap('7 1', '7 2', '3 3');
  expect([refusals(), shotsOf(stored)]).toEqual([['salvo-short', 'salvo-full'], []]);
  battle.handle({ type: 'fire' });
  await pass(10_000);
  // The opponent has lost a ship, and with it a shell.
  expect(battle.view.value.log.map(({ report }) => report.answers.map(({ result }) => result))).toEqual([
    ['water', 'hit', 'sunk'],
    ['water', 'water'],
  ]);
});

test('a closed battle fires and shows nothing more', async () => {
  const { battle, stored, tap, shown } = await begin();
  tap('4 4', '5 5');
  battle.close();
  await pass(5000);
  expect([shotsOf(stored), shown()]).toEqual([[cell('4 4'), cell('7 7')], []]);
});

test('a hint that comes late is ignored, and still counts', async () => {
  const pending = [];
  const { battle, tap } = await begin({ analyse: () => new Promise((resolve) => pending.push(resolve)) });
  battle.handle({ type: 'hint' });
  tap('4 4');
  await pass(5000);
  pending[0]({ cell: 0, chances: [], reason: 'likeliest' });
  await pass(5000);
  expect([battle.hintState.hint.value, battle.view.value.isAssisted]).toEqual([null, true]);
});

test('a pause starts on the player’s turn, and no later tap fires during it', async () => {
  const { battle, stored, tap } = await begin();
  const paused = [];
  tap('4 4');
  void battle.pause().then(() => paused.push(stored.match));
  tap('5 5');
  await pass(5000);
  expect([paused, stored.match.turn]).toEqual([[stored.match], 2]);
});

test('an aimed cell that a sinking marks is aimed no longer', async () => {
  const { battle, tap } = await begin();
  tap('1 1');
  battle.fireController.tap(cell('2 2'), true);
  await pass(5000);
  expect(battle.aimState.armed.value).toBeNull();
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
