import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shellsFor } from '../../src/engine/board/attacks.ts';
import { range } from '../../src/engine/board/cells.ts';
import { cellsMarked } from '../../src/engine/board/shot-chart.ts';
import { chartOf, otherSide } from '../../src/engine/match/match.ts';
import { PRESET_IDS } from '../../src/engine/match/presets.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { validRules } from '../../src/engine/match/valid-rules.ts';
import { randomFor } from '../../src/engine/random.ts';
import { MISSION_COUNT } from '../../src/modes/campaign/progress.ts';
import { isSpoiler } from '../../src/modes/replay/spoiler-screen.tsx';
import { PERSON } from '../../src/storage/games/game.ts';
import { newBattle, newHunt } from '../../src/storage/games/new-game.ts';
import { encodeReplayLink, readReplayLink, writeReplayLink } from '../../src/storage/links/replay-link.ts';
import { anyHouseRules } from '../../tools/arena/random-house-rules.ts';
import { appOn } from '../support/app.ts';
import { mission } from '../support/campaign.ts';
import { deviceWith, fixture } from '../support/device.ts';
import { daily, duel, hinted, identity, led, moved, pair, placed, playedOn } from '../support/games.ts';
import { trials } from '../support/trial-count.ts';

const NAMES = ['Ștefan ⚓', '<b>Ana</b>'];
const linkOf = ({ match, date }, names = NAMES) => writeReplayLink({ match, date, names });
const LINK = linkOf(duel('linked'));
const randomRules = (seed) => validRules(anyHouseRules(seed)).value ?? randomRules(`${seed}+`);

/** A duel or a hunt under random rules, with a hint on the way, and sometimes given up. */
function seededGame(seed) {
  const [rules, random] = [randomRules(seed), randomFor(seed, 'ending')];
  const fleets = [0, 1].map((side) => fleetFor(`${seed} ${side}`, rules));
  const start =
    random.below(4) === 0
      ? newHunt({ id: seed, mode: 'challenge' }, rules, fleets[1])
      : placed(placed(newBattle('pair', identity(seed), rules, PERSON), 1, fleets[1]), 0, fleets[0]);
  const begun = playedOn(start, random.below(10));
  if (begun.match.winner !== null) return begun;
  const ending = !start.match.isHunt && random.pick(['resign', 'claim', '', '']);
  return ending
    ? moved(begun, otherSide(begun.match.toMove), { type: ending })
    : playedOn(hinted(begun), undefined, 'rest');
}

const expectSameGame = (game) =>
  expect(readReplayLink(linkOf(game)).value).toEqual({ match: game.match, names: NAMES, date: game.date });

test('a link gives back the same game, under any rules', () => {
  for (const number of range(trials(240))) expectSameGame(seededGame(`replay ${number}`));
});

test('and the same LED game, daily and mission', () => {
  for (const game of [led('toy', 99), daily('2027-01-15')]) expectSameGame(game);
  for (const index of range(MISSION_COUNT)) expectSameGame(playedOn(mission(index + 1)));
});

test.each(PRESET_IDS)(
  'the longest game of %s, with a hint before each turn and the longest names, fits in 1,000 characters',
  (preset) => {
    // Both sides fire at all the water first.
    let game = pair('longest', 0, preset);
    while (game.match.winner === null) {
      const { toMove, boards } = game.match;
      const [chart, ships] = [chartOf(game.match, toMove), boards[otherSide(toMove)].fleet.flat()];
      const cells = cellsMarked(chart, 'unknown').sort(
        (one, other) => ships.includes(one) - ships.includes(other),
      );
      game = moved(hinted(game), toMove, {
        type: 'fire',
        cells: cells.slice(0, shellsFor(chart, boards[toMove].chart)),
      });
    }
    const link = linkOf(game, ['船'.repeat(20), '🐙'.repeat(20)]);
    expect(readReplayLink(link).value.match).toEqual(game.match);
    expect(`https://example.org/games/miniflota/#${link}`.length).toBeLessThan(1000);
  },
);

test('a link of version 1 opens', () => {
  for (const { link, names, date, turns, winner } of JSON.parse(fixture('replay-links')))
    expect(readReplayLink(link).value).toMatchObject({ names, date, match: { turn: turns, winner } });
});

test('a link is read the same in capitals, and with anything after it', () => {
  for (const typed of [LINK.toUpperCase(), `${LINK}.`, `${LINK}?utm_source=chat`, `${LINK}and`])
    expect(readReplayLink(typed)).toEqual(readReplayLink(LINK));
});

test('a link that is cut anywhere, or has any character changed, is refused with the cause', () => {
  for (const length of range(LINK.length).slice(2))
    expect(readReplayLink(LINK.slice(0, length)).refusal).toBe('cut-short');
  const START = 'mr1x000'.length;
  for (const at of range(LINK.length).slice(START)) {
    const altered = LINK.slice(0, at) + (LINK[at] === '7' ? '8' : '7') + LINK.slice(at + 1);
    expect(readReplayLink(altered).refusal).toBe('damaged');
  }
  expect([LINK.replace('mr1', 'mr2'), LINK.repeat(40)].map((link) => readReplayLink(link).refusal)).toEqual([
    'newer',
    'too-long',
  ]);
});

test('a link with a true checksum is still refused unless it holds a legal, finished game', () => {
  expect(readReplayLink(linkOf(duel('unfinished', 5))).refusal).toBe('damaged');
  const MINI = [7, 0, 0, 0, 0, 0, 3, 2, 1, 1, 0];
  fc.assert(
    fc.property(
      fc.constantFrom([], MINI, [...MINI, 0, 0, 0, 0, 0]),
      fc.array(fc.nat(255), { maxLength: 60 }),
      (start, rest) => {
        expect(readReplayLink(encodeReplayLink([...start, ...rest])).refusal).toMatch(/damaged|newer/);
      },
    ),
    { seed: 24, numRuns: trials(4000) },
  );
});

test('a daily is a spoiler from its day on in any time zone, until the player has finished it', () => {
  const spoils = (...games) =>
    ['14', '15', '16'].map((day) => isSpoiler(appOn(deviceWith(...games)), `2027-01-${day}`));
  expect([spoils(), spoils(daily('2027-01-15', 2)), spoils(daily('2027-01-15'))]).toEqual([
    [false, true, true],
    [false, true, true],
    [false, false, true],
  ]);
});
