import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scoreRace, scoreRound } from '../../server/rooms/race-scores.ts';
import {
  advance,
  isFinished,
  isOpen,
  pairingsFor,
  scoreEntrants,
  withWinner,
} from '../../server/rooms/tournament.ts';
import { range } from '../../src/engine/board/cells.ts';
import { randomFor } from '../../src/engine/random.ts';
import { trials } from '../support/trial-count.ts';

/** Plays a tournament to its end, with its games ending in a random order. With `hasLeavers`, members also leave. */
function playOut(format, size, seed, hasLeavers) {
  const random = randomFor(seed, 'results');
  const entrants = range(size).map((index) => index + 1);
  const members = new Set(entrants);
  let codes = 0;
  const moveOn = (state) =>
    advance(
      state,
      (id) => members.has(id),
      () => `game ${++codes}`,
    );
  let tournament = moveOn({ format, entrants, matches: pairingsFor(format, entrants) });
  while (!isFinished(tournament)) {
    const open = tournament.matches.filter(isOpen);
    const playing = open.flatMap(({ sides }) => sides);
    if (new Set(playing).size !== playing.length) throw new Error('somebody has two games at once');
    const match = random.pick(open);
    if (hasLeavers && random.below(4) === 0) members.delete(random.pick(entrants));
    else
      tournament = withWinner(tournament, tournament.matches.indexOf(match), random.pick(match.sides), true);
    tournament = moveOn(tournament);
  }
  expect(moveOn(tournament)).toBe(tournament);
  return tournament;
}

const forAnyResults = (check) =>
  fc.assert(fc.property(fc.string(), fc.boolean(), check), { numRuns: trials(6) });

test('for 2 to 64 entrants, and for 200, a knockout has one winner and nobody has two byes', () => {
  for (const size of [...range(63).map((index) => index + 2), 200])
    forAnyResults((seed, hasLeavers) => {
      const tournament = playOut('knockout', size, seed, hasLeavers);
      const scores = scoreEntrants(tournament);
      expect(scores.map(({ losses }) => losses)).toEqual([0, ...Array(size - 1).fill(1)]);
      expect(scores.filter(({ place }) => place === 1)).toMatchObject([
        { id: tournament.matches.at(-1).winner },
      ]);
      const byes = tournament.matches.filter(({ sides }) => sides.includes(null)).map(({ winner }) => winner);
      expect(new Set(byes).size).toBe(byes.length);
      expect(byes).toHaveLength(2 ** Math.ceil(Math.log2(size)) - size);
    });
});

test('in all play all, each pair meets once', () => {
  for (const size of range(15).map((index) => index + 2))
    forAnyResults((seed, hasLeavers) => {
      const tournament = playOut('all-play-all', size, seed, hasLeavers);
      const pairs = range(size).flatMap((high) => range(high).map((low) => `${low + 1} ${high + 1}`));
      const met = tournament.matches.map(({ sides }) =>
        sides.toSorted((one, other) => one - other).join(' '),
      );
      expect(met.toSorted()).toEqual(pairs.toSorted());
      for (const { wins, losses } of scoreEntrants(tournament)) expect(wins + losses).toBe(size - 1);
    });
});

test('in all play all, equal wins are decided by the games between those players', () => {
  const tableAfter = (...results) => {
    const matches = results.map((sides) => ({ round: 1, sides, winner: sides[0] }));
    return scoreEntrants({ format: 'all-play-all', entrants: [1, 2, 3, 4], matches }).map(({ id, place }) => [
      id,
      place,
    ]);
  };
  expect(tableAfter([2, 1], [1, 3], [1, 4], [2, 3], [4, 2], [3, 4])).toEqual([
    [2, 1],
    [1, 2],
    [3, 3],
    [4, 4],
  ]);
  expect(tableAfter([1, 2], [2, 3], [3, 1], [1, 4], [2, 4], [3, 4])).toEqual([
    [1, 1],
    [2, 1],
    [3, 1],
    [4, 4],
  ]);
});

describe('a race', () => {
  const RACE = { rules: 'sonar', round: 2 };
  /** A hunt of so many turns, whose last made all its hits. */
  const hunt = (racerId, turns, hits, ms, round = 1) => ({
    round,
    racerId,
    turns: range(turns).map((turn) =>
      turn < turns - 1 ? { ms: turn, hits: 0, sunk: 0 } : { ms, hits, sunk: hits === 4 ? 3 : 0 },
    ),
  });

  test('ranks a round by turns and then by time, and those who did not finish by ship cells found', () => {
    const hunts = [
      hunt(1, 9, 4, 500),
      hunt(2, 8, 4, 900),
      hunt(3, 8, 4, 800),
      hunt(4, 3, 1, 100),
      hunt(5, 20, 3, 990),
      hunt(6, 5, 0, 50),
      hunt(7, 0),
    ];
    expect(scoreRound(RACE, hunts).map(({ racerId, place, points }) => [racerId, place, points])).toEqual([
      [3, 1, 9],
      [2, 2, 6],
      [1, 3, 5],
      [5, 4, 4],
      [4, 5, 3],
      [6, 6, 0],
      [7, 6, 0],
    ]);
    expect(
      scoreRound(RACE, hunts, 600)
        .map(({ racerId }) => racerId)
        .slice(0, 2),
    ).toEqual([1, 4]);
  });

  test('decides equal points by the latest round', () => {
    const hunts = [hunt(1, 5, 4, 90), hunt(2, 6, 4, 90), hunt(1, 6, 4, 90, 2), hunt(2, 5, 4, 90, 2)];
    expect(scoreRace(RACE, hunts, () => true)).toMatchObject([
      { racerId: 2, place: 1, points: 5, formerPlace: 2 },
      { racerId: 1, place: 2, points: 5, formerPlace: 1 },
    ]);
  });
});
