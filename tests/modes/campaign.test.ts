import { describe, expect, test, vi } from 'vitest';
import { hintFor } from '../../src/engine/advice/hint.ts';
import { isMistake, judge } from '../../src/engine/advice/verdicts.ts';
import { newBoard } from '../../src/engine/board/board-state.ts';
import { distanceBetween, range } from '../../src/engine/board/cells.ts';
import { allLayouts } from '../../src/engine/board/layouts.ts';
import { blankChart, isFleetSunk } from '../../src/engine/board/shot-chart.ts';
import { chartOf } from '../../src/engine/match/match.ts';
import { scorecardOf } from '../../src/engine/match/score.ts';
import { validRules } from '../../src/engine/match/valid-rules.ts';
import { viewOf } from '../../src/engine/match/view.ts';
import { constraintsOf } from '../../src/engine/odds/constraints.ts';
import { countLayouts } from '../../src/engine/odds/enumerate.ts';
import { MISSION_NAMES, MISSIONS } from '../../src/modes/campaign/missions/missions.ts';
import { MistakeCounter } from '../../src/modes/campaign/missions/mistake-counter.ts';
import { allowsFleet } from '../../src/modes/campaign/missions/new-mission.ts';
import { HABITS } from '../../src/modes/campaign/missions/placement-habits.ts';
import { PAINT_STARS } from '../../src/modes/campaign/paints.ts';
import { CHAPTER_LENGTH, isOpen, MISSION_COUNT, progressIn } from '../../src/modes/campaign/progress.ts';
import { openChallenge } from '../../src/modes/challenge/start.ts';
import { startClassicAfter } from '../../src/modes/classic/rematch.ts';
import { hintsOnEveryFleet, ratesOf, triesBy } from '../../tools/arena/campaign.ts';
import { analyse } from '../../tools/arena/skill-and-luck.ts';
import { appOn } from '../support/app.ts';
import { shelled } from '../support/boards.ts';
import { finished, firstMissions, lost, mission } from '../support/campaign.ts';
import { backupOf, deviceWith } from '../support/device.ts';
import { fired, hinted, moved } from '../support/games.ts';
import { IS_LONG } from '../support/trial-count.ts';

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
    (_, number, { rules, captain }) => {
      expect(validRules(rules).value).toEqual(rules);
      expect(captain ? captain.starTurns[0] - captain.starTurns[1] : rules.turnLimit).toBeGreaterThan(0);
      expect(Boolean(captain)).toBe(number % CHAPTER_LENGTH === 0);
      expect(progressOn(deviceWith(finished(mission(number)))).stars[number - 1]).toBeGreaterThan(0);
    },
  );

  const isQuick = ([, { rules }]) => countLayouts(constraintsOf(blankChart(rules)), 1e6).total < 1000;
  test.each(IS_LONG ? HUNTS : HUNTS.filter(isQuick))(
    'need no luck: the hints win %s with three stars on every layout',
    { timeout: 600_000 },
    (_, hunt) => expect(ratesOf(hunt, hintsOnEveryFleet(hunt))).toEqual({ wins: 1, threeStars: 1 }),
  );

  test.runIf(IS_LONG)(
    'grow harder for a careless player, who seldom earns three stars',
    { timeout: 600_000 },
    () => {
      const rates = HUNTS.map(([, each]) => ratesOf(each, triesBy('finisher', each, 800, 'careless')));
      const wins = rates.map((each) => each.wins);
      expect(rates.reduce((sum, { threeStars }) => sum + threeStars, 0) / rates.length).toBeLessThan(0.15);
      const chapters = range(4).map(
        (chapter) => wins.slice(chapter * 5, chapter * 5 + 5).reduce((sum, share) => sum + share) / 5,
      );
      expect(wins[0]).toBeGreaterThan(0.9);
      expect(chapters).toEqual(chapters.toSorted((one, other) => other - one));
      expect(chapters[3]).toBeLessThan(0.15);
    },
  );

  test.each([6, 12, 18, 24])(
    'the captain of mission %i keeps to a habit, in a new place each time',
    (number) => {
      const { rules, captain } = ALL[number - 1][1];
      const fleets = range(10).map((seed) => mission(number, `${seed}`).match.boards[1].fleet);
      expect(fleets.flat().filter((ship) => !HABITS[captain.habit](rules, ship))).toEqual([]);
      expect(new Set(fleets.map(String)).size).toBeGreaterThan(7);
    },
  );
});

describe('the lessons', () => {
  const fleetsOf = (hunt) => allLayouts(hunt.rules).filter((fleet) => allowsFleet(hunt, fleet));
  const possibleCells = ({ chart }) => hintFor(chart).chances.filter((chance) => chance > 0).length;

  /** Every board that a player reaches by tapping lit cells until none is lit. No lit cell may be a mistake. */
  function followLit({ guide }, board) {
    const { chart } = board;
    const cells = isFleetSunk(chart) ? [] : (guide(chart)?.cells ?? []);
    if (cells.length === 0) return [board];
    expect(cells.filter((cell) => isMistake(judge(chart, hintFor(chart), cell)))).toEqual([]);
    return [...new Set([cells[0], cells.at(-1)])].flatMap((cell) =>
      followLit({ guide }, shelled(board, cell)),
    );
  }
  const guided = (hunt) =>
    fleetsOf(hunt).flatMap((fleet) => followLit(hunt.lesson, newBoard(hunt.rules, fleet)));

  test('the first is won on every layout by tapping whichever cell is lit', () => {
    const { firstShot } = MISSIONS;
    for (const { chart } of guided(firstShot))
      expect([isFleetSunk(chart), chart.reports.length <= 8]).toEqual([true, true]);
  });

  test('after the first ring, any shot on it leaves two cells at most', () => {
    const boards = guided(MISSIONS.oneRing);
    expect(boards).toHaveLength(10);
    for (const board of boards) {
      const ring = range(25).filter(
        (cell) => distanceBetween(5, 0, cell) === board.chart.answers[0].distance,
      );
      const misses = ring.map((cell) => shelled(board, cell)).filter(({ chart }) => !isFleetSunk(chart));
      expect([misses.length >= 2, Math.max(...misses.map(possibleCells)) <= 2]).toEqual([true, true]);
    }
  });

  test('the two lit pings cross on a ship, and firing there is no mistake', () => {
    const boards = guided(MISSIONS.crossingRings);
    expect(boards.length).toBeGreaterThan(50);
    for (const { chart, fleet } of boards) {
      const crossings = range(49).filter((at) =>
        chart.answers.every(({ cell, distance }) => distanceBetween(7, cell, at) === distance),
      );
      expect(
        crossings.map((at) => [fleet.flat().includes(at), isMistake(judge(chart, hintFor(chart), at))]),
      ).toEqual([[true, false]]);
    }
  });

  test.each([1, 3, 4, 5])(
    'mission %i draws only fleets on which its lesson works, and not all fleets do',
    (number) => {
      const hunt = ALL[number - 1][1];
      const allowed = fleetsOf(hunt).map((fleet) => String(fleet.map(String).sort()));
      const drawn = range(20).map((seed) =>
        String(mission(number, `${seed}`).match.boards[1].fleet.map(String).sort()),
      );
      expect(drawn.filter((fleet) => !allowed.includes(fleet))).toEqual([]);
      expect([new Set(drawn).size > 5, allowed.length < allLayouts(hunt.rules).length / 2]).toEqual([
        true,
        true,
      ]);
    },
  );
});

describe('progress', () => {
  const starsOf = (game) => scorecardOf(viewOf(game.match, 0), game).stars;

  test('a hunt’s stars follow its mistakes however long it took, a hint allows one, and a loss earns none', () => {
    const withMistakes = [0, 1, 2, 3].map((count) => ({
      ...finished(mission(1), 12),
      mistakes: range(count),
    }));
    expect([...withMistakes, finished(hinted(mission(1))), lost(mission(1))].map(starsOf)).toEqual([
      3, 2, 2, 1, 1, 0,
    ]);
  });

  test('a duel’s stars follow its turns', () => {
    const won = finished(mission(6));
    expect(
      [
        [9, 7],
        [7, 6],
        [6, 5],
      ].map((starTurns) => starsOf({ ...won, starTurns })),
    ).toEqual([3, 2, 1]);
  });

  test.each([true, false])(
    'a turn is graded the same whether the worker is ready (%s) or not',
    async (isReady) => {
      const start = mission(4);
      const counter = new MistakeCounter(isReady ? analyse : () => new Promise(() => undefined));
      let game = start;
      // The corner is a fair first shot. The cell beside it is inside its ring.
      for (const cell of [0, 1]) {
        counter.prepare(game);
        await Promise.resolve();
        game = counter.graded(fired(game, cell), game);
      }
      expect(game.mistakes).toEqual([1]);
      game = counter.graded(moved(game, 0, hintFor(chartOf(game.match, 0)).attack), game);
      expect(game.mistakes).toEqual([1]);
    },
  );

  test('a mission that an earlier release stored keeps the stars of its turns', () => {
    const { mistakes: _, ...old } = { ...finished(mission(1), 6), starTurns: [12, 8] };
    expect(progressOn(deviceWith(old)).stars[0]).toBe(2);
  });

  test('only a win opens the next mission, and a worse try takes nothing away', () => {
    const device = deviceWith(...firstMissions(1), finished(hinted(mission(1, 'worse'))), lost(mission(2)));
    expect(progressOn(device)).toMatchObject({ total: 3, next: 2 });
    expect([1, 2, 3].map((number) => isOpen(progressOn(device), number))).toEqual([true, true, false]);
  });

  test('is in the backup, and merges to the best of both devices', () => {
    const phone = deviceWith(finished(hinted(mission(1, 'phone'))), finished(mission(2, 'phone')));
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
