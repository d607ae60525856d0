import { describe, expect, test, vi } from 'vitest';
import { hintFor } from '../../src/engine/advice/hint.ts';
import { isGood } from '../../src/engine/advice/verdicts.ts';
import { shellsFor } from '../../src/engine/board/attacks.ts';
import { afterAttack, newBoard } from '../../src/engine/board/board-state.ts';
import { range } from '../../src/engine/board/cells.ts';
import { allLayouts } from '../../src/engine/board/layouts.ts';
import { LED_LIMITS, ledRules } from '../../src/engine/led/led-board.ts';
import { chartOf } from '../../src/engine/match/match.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { Review } from '../../src/game/review/review.ts';
import { headlineOf, lineToShare } from '../../src/game/review/skill-and-luck-text.ts';
import { newHunt } from '../../src/storage/games/new-game.ts';
import { analyse } from '../../tools/arena/skill-and-luck.ts';
import { cell, fleet } from '../support/boards.ts';
import { duel, fired, led, moved } from '../support/games.ts';
import { IS_LONG, trials } from '../support/trial-count.ts';

const hunt = (rules, ships) => newHunt({ id: 'hunt', mode: 'challenge' }, rules, ships);

async function reviewOf({ match }, side = 0) {
  const review = new Review(match, analyse, side);
  await vi.waitUntil(() => review.figures.value, {
    timeout: 60_000,
    interval: 1,
  });
  review.show('moments');
  return review;
}

test.each([
  ['mini', duel('review', undefined, 'mini'), 0],
  ['sonar, from the enemy’s side', duel('review', undefined, 'sonar'), 1],
  ['the LED board, with repeated shots', led('review', 99), 0],
])('the odds of a review equal a count by brute force: %s', async (_, game, side) => {
  const review = await reviewOf(game, side);
  // Every layout is hunted with the same shots, and dropped at its first different answer.
  let candidates = allLayouts(review.rules).map((ships) => newBoard(review.rules, ships));
  for (const { attack, report, chance, hint } of review.verdicts.value) {
    const counts = candidates[0].chart.marks.map(() => 0);
    for (const { fleet: ships, chart } of candidates)
      for (const each of ships.flat()) counts[each] += Number(chart.marks[each] === 'unknown');
    expect(chance).toBeCloseTo(counts[attack.cells[0]] / candidates.length, 9);
    expect(hint.chances[hint.cell]).toBeCloseTo(counts[hint.cell] / candidates.length, 9);
    candidates = candidates
      .map((board) => afterAttack(board, attack))
      .filter(({ chart }) => JSON.stringify(chart.reports.at(-1)) === JSON.stringify(report));
  }
});

test.each([
  ...Object.entries(PRESETS)
    .filter(([, rules]) => IS_LONG || rules.size <= 7)
    .map(([name, rules]) => [name, rules.size > 7 ? 1 : trials(14), rules]),
  ...Object.entries(LED_LIMITS).map(([name, limit]) => [`the LED board, ${name}`, 2, ledRules(limit)]),
])('a game played on hints has no mistakes: %s, %i games', { timeout: 60_000 }, async (_, games, rules) => {
  for (const seed of range(games)) {
    let game = hunt(rules, fleetFor(`hints ${seed}`, rules));
    while (game.match.winner === null) {
      const chart = chartOf(game.match, 0);
      game = moved(game, 0, hintFor(chart, shellsFor(chart)).attack);
    }
    const review = await reviewOf(game);
    expect(review.verdicts.value.filter(isGood)).toHaveLength(game.match.turn);
    expect(review.keyMoments.value).toBeNull();
  }
});

describe('the key moments', () => {
  const shots = ['6 2', '5 2', '4 4', '1 1', '2 2', '1 2', '7 7'].map((at) => cell(at));
  const game = fired(hunt(PRESETS.sonar, fleet('1 1,1 2', '4 4', '7 7')), ...shots);

  test('a key moment lights the missed clue, hides the odds, and grades each try', async () => {
    const review = await reviewOf(game);
    const keyMoments = review.keyMoments.value;
    expect(keyMoments.moments.map(({ step }) => step)).toEqual([1, 4]);
    expect(review.aids.value).toMatchObject({ clue: { marks: [cell('6 2')] }, heat: null });
    expect([review.aim.value, review.board.value.chart.answers.length]).toEqual([cell('5 2'), 1]);

    keyMoments.try(cell('7 2'));
    expect([keyMoments.attempt.value.grade, review.aids.value.heat]).toEqual(['wasted', null]);
    keyMoments.try(keyMoments.moment.value.hint.cell);
    expect([keyMoments.attempt.value.grade, review.aids.value.heat.cell]).toEqual(['best', review.aim.value]);

    keyMoments.goTo(1);
    expect(review.aids.value).toMatchObject({ clue: { marks: [cell('1 1')] }, heat: null });
    keyMoments.giveUp();
    expect(review.aids.value.heat.cell).toBe(keyMoments.moment.value.hint.cell);
  });

  test('where the best move was a weapon, it is lit at once, and no cell is judged', async () => {
    const ships = fleet('1 1,1 2,1 3', '4 4,4 5', '7 6,7 7');
    const wasteful = moved(hunt(PRESETS.arsenal, ships), 0, { type: 'barrage', cell: cell('7 1') });
    const review = await reviewOf(fired(wasteful, ...ships.flat()));
    const keyMoments = review.keyMoments.value;
    keyMoments.try(cell('4 4'));
    expect([keyMoments.moment.value.hint.attack.type, keyMoments.attempt.value]).toEqual(['torpedo', null]);
    expect(review.aids.value.clue.zone).toHaveLength(7);
  });

  test('Every shot runs from the first shot to the revealed fleet, and the key moments keep their place', async () => {
    const review = await reviewOf(game);
    review.keyMoments.value.goTo(1);
    review.show('shots');
    expect([review.step.value, review.keyMoments.value]).toEqual([0, null]);
    review.seek(99);
    expect(review.board.value.ships).toHaveLength(3);
    review.show('moments');
    expect(review.step.value).toBe(4);
  });
});

describe('the verdict on a duel', () => {
  const side = (choices, chance, toGo = 0) => ({
    goodPlay: 30,
    choices,
    chance,
    toGo,
    played: 30 + choices + chance - toGo,
  });
  const [won, lost] = [{ winner: 0 }, { winner: 1 }];

  test.each([
    [lost, side(1, 9, 12), side(3, -5), 'Lost to bad luck'],
    [lost, side(1, -2, 12), side(3, -16), 'Lost to a luckier enemy'],
    [lost, side(12, 1, 9), side(2, 2), 'Lost on choices, not on luck'],
    [won, side(0, 2), side(9, 3, 10), 'Won on skill'],
    [won, side(6, -14), side(1, 0, 9), 'Won with good luck'],
    [won, side(4, 5), side(4, 6, 1), 'Won on the enemy’s bad luck'],
    [lost, side(0, 8, 20), side(1, 0, 13), 'Well played, with bad luck'],
    [lost, { ...side(1, 0, 20), mistakes: 3 }, side(1, 0, 13), '3 small mistakes, with ordinary luck'],
  ])('names what decided it %#', (match, ours, theirs, headline) => {
    expect(headlineOf(match, 0, [ours, theirs], false)).toBe(headline);
  });

  test('has whole figures that add up for both sides, and a line to share', async () => {
    const review = await reviewOf(duel('review', undefined, 'sonar'));
    const figures = review.figures.value;
    expect(figures.map(({ toGo }) => toGo > 0)).toEqual([0, 1].map((each) => each !== review.match.winner));
    for (const { played, toGo, goodPlay, choices, chance } of figures)
      expect([goodPlay, goodPlay + choices + chance]).toEqual([9, played + toGo]);
    expect(lineToShare(review.match, 'Lost to bad luck', ['Me', 'Tom'], [side(2, 5), side(0, -3)])).toBe(
      'Miniflota: Lost to bad luck. Good play takes 30 shots. Me: choices cost 2, luck cost 5. Tom: choices cost 0, luck saved 3.',
    );
  });
});
