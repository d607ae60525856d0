import { describe, expect, test } from 'vitest';
import { cellsMarked } from '../../src/engine/board/shot-chart.ts';
import { ledRules } from '../../src/engine/led/led-board.ts';
import { apply, applyAll, chartOf, startMatch } from '../../src/engine/match/match.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { validRules } from '../../src/engine/match/valid-rules.ts';
import { viewOf } from '../../src/engine/match/view.ts';

import { newClassicGame } from '../../src/modes/classic/new-game.ts';
import { cell, fleet, mini, named } from '../support/boards.ts';
import { led, pair } from '../support/games.ts';

const THEIRS = fleet('4 4,4 5', '1 1', '7 7');
const OURS = fleet('1 1,1 2', '3 1', '5 1');
const REPLIES = ['7 7', '7 6', '7 5', '7 4', '7 3'];

const fire = (match, index) => apply(match, match.toMove, { type: 'fire', cells: [index] });

/** `targets` holds the fleet that each side has to sink. */
function begin(rules, targets, first) {
  const moves = targets.map((ships, side) => ({ side: 1 - side, action: { type: 'place', fleet: ships } }));
  return applyAll(startMatch({ rules, first, isHunt: false }), moves).value;
}

/** Side 0 fires these shots; side 1 answers each with a miss. */
function after(...shots) {
  let match = begin(mini, [THEIRS, OURS], 0);
  shots.forEach((shot, index) => {
    match = fire(match, cell(shot)).value;
    if (match.winner === null) match = fire(match, cell(REPLIES[index])).value;
  });
  return match;
}
const marked = (match, mark) => cellsMarked(chartOf(match, 0), mark).map((each) => named(each));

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

describe('an action', () => {
  const blank = startMatch({ rules: mini, first: 0, isHunt: false });
  const halfPlaced = apply(blank, 1, { type: 'place', fleet: THEIRS }).value;
  const hinted = apply(after(), 0, { type: 'hint' }).value;

  test.each([
    ['illegal-fleet', blank, 0, { type: 'place', fleet: fleet('1 1,1 2', '2 3', '7 7') }],
    ['already-placed', halfPlaced, 1, { type: 'place', fleet: OURS }],
    ['still-placing', halfPlaced, 0, { type: 'fire', cells: [0] }],
    ['not-your-turn', after(), 1, { type: 'fire', cells: [0] }],
    ['not-your-turn', after(), 1, { type: 'hint' }],
    ['wrong-count', after(), 0, { type: 'fire', cells: [0, 1] }],
    ['already-hinted', hinted, 0, { type: 'hint' }],
  ])('is refused as %s', (code, match, side, action) => {
    expect(apply(match, side, action).refusal).toBe(code);
  });

  test('of resigning, on either turn, gives the other side the win', () => {
    const resigned = apply(after(), 1, { type: 'resign' }).value;
    expect([0, 1].map((side) => viewOf(resigned, side).outcome)).toEqual(['victory', 'defeat']);
  });

  test('of asking for a hint assists only the side that asked', () => {
    expect([0, 1].map((side) => viewOf(hinted, side).isAssisted)).toEqual([true, false]);
  });
});

describe('rules', () => {
  test.each([
    ...Object.values(PRESETS),
    ledRules(6),
    { ...PRESETS.sea, size: 8 },
    { ...PRESETS.sonar, size: 10 },
  ])('%j are valid', (rules) => expect(validRules(rules).value).toEqual(rules));

  test.each([
    [{ size: 5, fleet: [3, 3, 3, 3, 2] }, { code: 'fleet-too-large' }],
    [{ size: 11 }, { code: 'bad-field', field: 'size' }],
    [{ fleet: [1, 2] }, { code: 'bad-field', field: 'fleet.1' }],
    [{ fleet: [] }, { code: 'bad-field', field: 'fleet' }],
    [{ allowsRepeats: true }, { code: 'bad-field', field: 'allowsRepeats' }],
    [{ land: [49] }, { code: 'bad-field', field: 'land' }],
    [{ size: 5, fleet: [5], land: [0, 6, 12, 18, 24] }, { code: 'fleet-too-large' }],
    [
      { hasSalvo: true, hitShootsAgain: true },
      { code: 'bad-field', field: 'hasSalvo' },
    ],
    [{ weapons: { radar: 10, torpedo: 0, barrage: 0 } }, { code: 'bad-field', field: 'weapons.radar' }],
    [{ mines: 3 }, { code: 'bad-field', field: 'mines' }],
  ])('with %j are refused, with the cause', (change, refusal) => {
    expect(validRules({ ...mini, ...change }).refusal).toEqual(refusal);
  });
});

test('a view shows the opponent’s fleet only once the game is over', () => {
  expect(viewOf(after('4 4'), 0).opponent.ships).toEqual([]);
  expect(viewOf(after('4 4', '4 5', '1 1', '7 7'), 1).opponent.ships).toEqual(OURS);
});

describe('a seed', () => {
  const duel = (seed) => newClassicGame({ id: 'test', seed }, mini, 'captain').match;

  test.each([
    ['a', 1, ['6 2,7 2', '4 4', '4 7']],
    ['harbour', 0, ['6 6,7 6', '3 2', '2 4']],
    ['Țară ñ ⚓', 0, ['1 1,2 1', '4 4', '7 1']],
  ])('%s fixes its fleet and toss for ever', (seed, first, ships) => {
    expect(duel(seed)).toMatchObject({ first, boards: [null, { fleet: fleet(...ships) }] });
  });

  test('gives a fair toss, even for consecutive seeds', () => {
    const firsts = Array.from({ length: 2000 }, (_, seed) => duel(String(seed)).first);
    expect(firsts.filter((first) => first === 0).length / 2000).toBeCloseTo(0.5, 1);
  });
});

test('only a hunter may have the hidden fleet revealed, and only once', () => {
  const reveal = (match) => apply(match, match.toMove, { type: 'reveal' });
  expect(reveal(pair('pair', 0).match).refusal).toBe('nothing-to-reveal');
  expect(reveal(reveal(led('led', 0).match).value).refusal).toBe('nothing-to-reveal');
});
