import { expect, test } from 'vitest';
import { pastFleetsFor } from '../../src/storage/results/past-fleets.ts';
import { cell, fleet } from '../support/boards.ts';
import { deviceWith, idsCounted, standingsIn } from '../support/device.ts';
import { daily, fired, harbour, hinted, pair } from '../support/games.ts';

const OWN = fleet('1 1,1 2', '4 4', '7 7');
const HITS = ['6 6', '7 6', '3 2', '2 4'];
const MISSES = ['5 1', '5 2', '6 1', '6 2'];

function played(start, ours, theirs) {
  const shots = ours.flatMap((shot, turn) => [shot, theirs[turn]]).filter(Boolean);
  return fired(start, ...shots.map((shot) => cell(shot)));
}
const quickWin = (id, start = harbour(id, OWN)) => played(start, HITS, MISSES.slice(0, 3));
const slowWin = (id) => played(harbour(id, OWN), ['1 7', ...HITS], MISSES);
const loss = (id) => played(harbour(id, OWN), MISSES, ['1 1', '1 2', '4 4', '7 7']);

test('wins, streaks, stars and the best score are counted, each game once', () => {
  const tab = deviceWith(slowWin('a'), quickWin('b'), quickWin('b'), loss('c'), slowWin('d'));
  expect(idsCounted(tab)).toEqual(['a', 'b', 'c', 'd']);
  expect(standingsIn(tab)).toEqual({
    'duel/mini/captain': {
      played: 4,
      wins: 3,
      streak: 1,
      bestStreak: 2,
      stars: 9,
      best: { id: 'b', score: 4250, shots: 4 },
    },
  });
});

test('a game with hints sets no best', () => {
  const tab = deviceWith(slowWin('a'), quickWin('b', hinted(harbour('b', OWN))));
  expect(standingsIn(tab)['duel/mini/captain'].best.id).toBe('a');
});

test('the Admiral is shown the fleets of finished duels only', () => {
  const tab = deviceWith(loss('a'), pair('b'), daily('2027-01-01'), harbour('c', OWN));
  const { pastFleets } = tab.records.value;
  expect([Object.keys(pastFleets), pastFleetsFor(pastFleets, 'mini')]).toEqual([['mini'], [OWN]]);
  expect(pastFleetsFor({ mini: [7, [[[1, 1]]], ...pastFleets.mini] }, 'mini')).toEqual([OWN]);
});
