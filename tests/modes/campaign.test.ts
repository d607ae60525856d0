import { describe, expect, test, vi } from 'vitest';
import { newBoard } from '../../src/engine/board/board-state.ts';
import { range } from '../../src/engine/board/cells.ts';
import { allLayouts } from '../../src/engine/board/layouts.ts';
import { blankChart, isFleetSunk } from '../../src/engine/board/shot-chart.ts';
import { scorecardOf } from '../../src/engine/match/score.ts';
import { validRules } from '../../src/engine/match/valid-rules.ts';
import { viewOf } from '../../src/engine/match/view.ts';
import { constraintsOf } from '../../src/engine/odds/constraints.ts';
import { countLayouts } from '../../src/engine/odds/enumerate.ts';
import { MISSION_NAMES, MISSIONS } from '../../src/modes/campaign/missions/missions.ts';
import { HABITS } from '../../src/modes/campaign/missions/placement-habits.ts';
import { nextStep } from '../../src/modes/campaign/missions/tutorial.ts';
import { PAINT_STARS } from '../../src/modes/campaign/paints.ts';
import { CHAPTER_LENGTH, isOpen, MISSION_COUNT, progressIn } from '../../src/modes/campaign/progress.ts';
import { openChallenge } from '../../src/modes/challenge/start.ts';
import { startClassicAfter } from '../../src/modes/classic/rematch.ts';
import { shareWithin, turnsBy, turnsByHints } from '../../tools/arena/campaign.ts';
import { appOn } from '../support/app.ts';
import { shelled } from '../support/boards.ts';
import { finished, firstMissions, lost, mission } from '../support/campaign.ts';
import { backupOf, deviceWith } from '../support/device.ts';
import { hinted } from '../support/games.ts';
import { IS_LONG, trials } from '../support/trial-count.ts';

const ALL = Object.entries(MISSIONS);
const HUNTS = ALL.filter(([, { captain }]) => !captain);
const progressOn = (device) => progressIn(device.records.value);

describe('the missions', () => {
  test('keep their order, which stored results rely on', () => {
    expect(MISSION_NAMES.join(' ')).toBe(
      'firstShot followTheHit elbowRoom oneRing crossingRings pipa ' +
        'islands strait scarceShells lagoon radar corvo ' +
        'torpedo floes barrage salvo countAndStrike sigrun ' +
        'raft needle threeEchoes fourCoves allHands vane',
    );
    expect(ALL).toHaveLength(MISSION_COUNT);
  });

  test.each(ALL.map(([name, data], index) => [name, index + 1, data]))(
    '%s has valid rules and thresholds, and is a duel only at the end of a chapter',
    (_, number, { rules, starTurns: [two, three], captain }) => {
      expect(validRules(rules).value).toEqual(rules);
      expect([three < two, two < (rules.turnLimit ?? 100)]).toEqual([true, true]);
      expect(Boolean(captain)).toBe(number % CHAPTER_LENGTH === 0);
      expect(progressOn(deviceWith(finished(mission(number)))).stars[number - 1]).toBeGreaterThan(0);
    },
  );

  const isQuick = ([, { rules }]) => countLayouts(constraintsOf(blankChart(rules)), 1e6).total < 1000;
  test.each(IS_LONG ? HUNTS : HUNTS.filter(isQuick))(
    'need no luck: the hints win %s on every layout, and often within the turns for three stars',
    { timeout: 600_000 },
    (_, { rules, starTurns }) => {
      const turns = turnsByHints(blankChart(rules), allLayouts(rules));
      expect(shareWithin(turns, rules.turnLimit)).toBe(1);
      expect(shareWithin(turns, starTurns[1])).toBeGreaterThan(0.4);
    },
  );

  test('grow harder for a careless player, chapter by chapter', { timeout: 120_000 }, () => {
    const wins = HUNTS.map(([, each]) =>
      shareWithin(turnsBy('finisher', each, trials(800), 'careless'), each.rules.turnLimit),
    );
    const chapters = range(4).map(
      (chapter) => wins.slice(chapter * 5, chapter * 5 + 5).reduce((sum, share) => sum + share) / 5,
    );
    expect(wins[0]).toBeGreaterThan(0.9);
    expect(chapters).toEqual(chapters.toSorted((one, other) => other - one));
    expect(chapters[3]).toBeLessThan(0.15);
  });

  test.each([6, 12, 18, 24])(
    'the captain of mission %i keeps to a habit, in a new place each time',
    (number) => {
      const { rules, captain } = ALL[number - 1][1];
      const fleets = range(10).map((seed) => mission(number, `${seed}`).match.boards[1].fleet);
      expect(fleets.flat().filter((ship) => !HABITS[captain.habit](rules, ship))).toEqual([]);
      expect(new Set(fleets.map(String)).size).toBeGreaterThan(7);
    },
  );

  test('the first is won on every layout by tapping whichever cell is lit', () => {
    const { rules } = MISSIONS.firstShot;
    const worstFrom = (board) =>
      isFleetSunk(board.chart)
        ? 0
        : 1 +
          Math.max(...[0, -1].map((end) => worstFrom(shelled(board, nextStep(board.chart).cells.at(end)))));
    expect(Math.max(...allLayouts(rules).map((fleet) => worstFrom(newBoard(rules, fleet))))).toBeLessThan(
      rules.turnLimit,
    );
  });
});

describe('progress', () => {
  const starsOf = ({ match, starTurns }) => scorecardOf(viewOf(match, 0), { starTurns }).stars;

  test('stars follow the turns, a hint allows one, and a loss earns none', () => {
    const afterMisses = [5, 6, 9, 10, 15, 16].map((misses) => finished(mission(1), misses));
    expect([...afterMisses, finished(hinted(mission(1))), lost(mission(6))].map(starsOf)).toEqual([
      3, 2, 2, 1, 1, 0, 1, 0,
    ]);
  });

  test('only a win opens the next mission, and a worse try takes nothing away', () => {
    const device = deviceWith(...firstMissions(1), finished(mission(1, 'worse'), 12), lost(mission(2)));
    expect(progressOn(device)).toMatchObject({ total: 3, next: 2 });
    expect([1, 2, 3].map((number) => isOpen(progressOn(device), number))).toEqual([true, true, false]);
  });

  test('is in the backup, and merges to the best of both devices', () => {
    const phone = deviceWith(finished(mission(1, 'phone'), 12), finished(mission(2, 'phone')));
    const laptop = deviceWith(finished(mission(1, 'laptop')));
    for (const _ of [1, 2]) laptop.restore(backupOf(phone), 'merge');
    expect(progressOn(laptop)).toMatchObject({ total: 6, next: 3 });
  });

  test('survives when its games’ moves are deleted, and can unlock every paint', () => {
    const later = range(60).map((index) => lost(mission(4, `${index}`)));
    const device = deviceWith(...firstMissions(MISSION_COUNT));
    const before = progressOn(device);
    for (const game of later) device.games.begin(game);
    const { total } = progressOn(device);
    expect([progressOn(device), before.next, device.games.find(mission(1, 'won').id)]).toEqual([
      before,
      undefined,
      undefined,
    ]);
    expect(Object.values(PAINT_STARS).filter((stars) => stars > total)).toEqual([]);
  });
});

test('a link to a lost mission has the Admiral’s par, and the duel after it has no limit', async () => {
  const { rules, boards } = mission(1).match;
  const app = appOn(deviceWith());
  openChallenge(app, { rules, fleet: boards[1].fleet, par: 0, attacks: [], isAssisted: false }, '');
  const challenge = await vi.waitUntil(() => app.navigation.game);
  startClassicAfter(app, challenge);
  const { turnLimit } = app.navigation.game.match.rules;
  app.navigation.toMenu();
  expect([challenge.par, challenge.match.rules.turnLimit, turnLimit]).toEqual([7, 18, undefined]);
});
