import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsMarked } from '../../src/engine/chart.ts';
import { drawFleet } from '../../src/engine/layouts.ts';
import { fire, startMatch } from '../../src/engine/match.ts';
import { randomFor } from '../../src/engine/random.ts';
import { newDuel } from '../../src/engine/record.ts';
import { RULE_SETS } from '../../src/engine/rules.ts';
import { viewOf } from '../../src/engine/view.ts';
import { cell, fleet, mini, named } from '../support/boards.ts';

const THEIRS = fleet('4 4,4 5', '1 1', '7 7');
const OURS = fleet('1 1,1 2', '3 1', '5 1');
const REPLIES = ['7 7', '7 6', '7 5', '7 4', '7 3'];

/** Side 0 fires these shots; side 1 answers each with a miss. */
function after(...shots) {
  let match = startMatch(mini, [THEIRS, OURS], 0);
  shots.forEach((shot, index) => {
    match = fire(match, cell(shot)).value.match;
    if (match.winner === null) match = fire(match, cell(REPLIES[index])).value.match;
  });
  return match;
}
const marked = (match, mark) => cellsMarked(match.targets[0].chart, mark).map((each) => named(each));

describe('a shot', () => {
  test('at half of a ship marks nothing else, and a second there does not sink it', () => {
    const match = after('4 4');
    expect([marked(match, 'hit'), marked(match, 'clear')]).toEqual([['4 4'], []]);
    expect(fire(match, cell('4 4'))).toEqual({ ok: false, refusal: 'already-shot' });
  });

  test('that sinks a ship at 1 1 marks 1 2, 2 1 and 2 2', () => {
    const match = after('1 1');
    expect(marked(match, 'clear')).toEqual(['1 2', '2 1', '2 2']);
    expect(fire(match, cell('2 2')).refusal).toBe('beside-wreck');
  });

  test('leaves earlier water around a wreck as water', () => {
    const match = after('1 2', '1 1');
    expect([marked(match, 'water'), marked(match, 'clear')]).toEqual([['1 2'], ['2 1', '2 2']]);
  });

  test.each([-1, 49, 0.5, Number.NaN])('at %d is off the board', (index) => {
    expect(fire(after(), index).refusal).toBe('off-board');
  });

  test('after the end is refused', () => {
    const match = after('4 4', '4 5', '1 1', '7 7');
    expect(match.winner).toBe(0);
    expect(fire(match, cell('1 7')).refusal).toBe('game-over');
  });
});

test('a view shows the enemy fleet only once the game is over', () => {
  expect(viewOf(after('4 4'), 0).enemy.ships).toEqual([]);
  expect(viewOf(after('4 4', '4 5', '1 1', '7 7'), 1).enemy.ships).toEqual(OURS);
});

describe.each(Object.entries(RULE_SETS))('%s', (_, rules) => {
  const { size } = rules;
  const gaps = (a, b) => [
    Math.abs(Math.floor(a / size) - Math.floor(b / size)),
    Math.abs((a % size) - (b % size)),
  ];

  /** The rules written out a second time, as plainly as possible. */
  function expectedMark(ships, fired, index) {
    const wrecks = ships.filter((ship) => ship.every((part) => fired.has(part))).flat();
    if (wrecks.includes(index)) return 'sunk';
    if (fired.has(index)) return ships.flat().includes(index) ? 'hit' : 'water';
    const isBeside = wrecks.some((part) => Math.max(...gaps(part, index)) === 1);
    return isBeside && !rules.shipsMayTouch ? 'clear' : 'unknown';
  }

  function playsByTheRules(seed) {
    const random = randomFor(seed, 'test');
    const fleets = [drawFleet(rules, random), drawFleet(rules, random)];
    const fired = [new Set(), new Set()];
    let match = startMatch(rules, fleets, random.below(2));
    while (match.winner === null) {
      const [side, index] = [match.turn, random.below(size * size)];
      const result = fire(match, index);
      if (result.ok !== (expectedMark(fleets[side], fired[side], index) === 'unknown')) return false;
      if (!result.ok) continue;
      fired[side].add(index);
      match = result.value.match;
      const { answer } = result.value.shot;
      const hasWon = fleets[side].flat().every((part) => fired[side].has(part));
      const keepsTurn = hasWon || (rules.hitShootsAgain && answer.result !== 'water');
      const nearest = Math.min(
        ...fleets[side]
          .flat()
          .map((part) => gaps(part, index))
          .map(([rows, cols]) => rows + cols),
      );
      if (answer.distance !== (rules.hasSonar && nearest > 0 ? nearest : undefined)) return false;
      if (answer.result !== expectedMark(fleets[side], fired[side], index)) return false;
      if (match.winner !== (hasWon ? side : null) || match.turn !== (keepsTurn ? side : 1 - side))
        return false;
    }
    return match.targets.every(({ chart }, side) =>
      chart.marks.every((mark, index) => mark === expectedMark(fleets[side], fired[side], index)),
    );
  }

  test('games of random shots, legal or not, follow the rules', () => {
    fc.assert(fc.property(fc.uuid(), playsByTheRules), { seed: 1, numRuns: size === 7 ? 2000 : 300 });
  });
});

describe('a seed', () => {
  const duel = (seed) => newDuel({ id: 'test', seed, rules: 'mini', level: 'captain' }, OURS);

  test.each([
    ['a', 1, ['6 2,7 2', '4 4', '4 7']],
    ['harbour', 0, ['6 6,7 6', '3 2', '2 4']],
    ['Țară ñ ⚓', 0, ['1 1,2 1', '4 4', '7 1']],
  ])('%s fixes its fleet and toss for ever', (seed, first, ships) => {
    expect(duel(seed)).toMatchObject({ first, targets: [fleet(...ships), OURS] });
  });

  test('tosses fairly, even beside its neighbours', () => {
    const firsts = Array.from({ length: 2000 }, (_, seed) => duel(String(seed)).first);
    expect(firsts.filter((first) => first === 0).length / 2000).toBeCloseTo(0.5, 1);
  });
});
