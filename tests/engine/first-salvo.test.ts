import { expect, test } from 'vitest';
import { range } from '../../src/engine/board/cells.ts';
import { PRESETS, rulesNamed } from '../../src/engine/match/presets.ts';
import { validRules } from '../../src/engine/match/valid-rules.ts';
import { shellsOf, viewOf } from '../../src/engine/match/view.ts';
import { withTurnKind } from '../../src/game/rules/edit-rules.ts';
import { help } from '../../src/i18n/en/help.ts';
import { newClassicGame } from '../../src/modes/classic/new-game.ts';
import { toData } from '../../src/storage/formats/envelope.ts';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from '../../src/storage/formats/settings-format.ts';
import { starterWins } from '../../tools/arena/salvos.ts';
import { HOUSE } from '../support/boards.ts';
import { challenge, identity, pair } from '../support/games.ts';
import { IS_LONG } from '../support/trial-count.ts';

const shellsOfStarterAndOther = ({ match }) =>
  [match.first, 1 - match.first].map((side) => shellsOf(viewOf(match, side)));

test('only the starter’s first salvo is short, and never a hunter’s', () => {
  expect([0, 1, 2].map((moves) => shellsOfStarterAndOther(pair('first', moves, 'salvo')))).toEqual([
    [2, 5],
    [5, 5],
    [5, 5],
  ]);
  expect(shellsOf(viewOf(challenge('first', 0, 'salvo').match, 0))).toBe(5);
});

test('every new duel with salvos gets a short first salvo, from house rules, a link or an old game, whatever its fleet', () => {
  const shells = range(10).map((index) => {
    const rules = { size: 10, fleet: Array(index + 1).fill(1), shipsMayTouch: true, hasSalvo: true };
    return shellsOfStarterAndOther(newClassicGame(identity('house'), rules, 'cadet'))[0];
  });
  expect(shells).toEqual([1, 1, 1, 2, 2, 3, 3, 4, 4, 5]);
  expect(rulesNamed('house', { houseRules: HOUSE })).toEqual({ ...HOUSE, shortensFirstSalvo: true });
});

test('the short first salvo needs salvos, is removed with them, and is never stored as a house rule', () => {
  expect(validRules({ ...PRESETS.standard, shortensFirstSalvo: true }).refusal.field).toBe(
    'shortensFirstSalvo',
  );
  expect(withTurnKind(PRESETS.salvo, 'single')).toEqual(PRESETS.standard);
  const houseRules = rulesNamed('house', { houseRules: HOUSE });
  expect(toData(SETTINGS_FORMAT, { ...DEFAULT_SETTINGS, houseRules }).settings.houseRules).toEqual(HOUSE);
});

test('help mentions the first salvo only when it is shorter', () => {
  const mentions = (rules, isHunt) => help.salvo({ rules, isHunt }).includes('first salvo');
  const guides = [[PRESETS.salvo], [PRESETS.salvo, true], [HOUSE], [{ ...PRESETS.salvo, fleet: [3] }]];
  expect(guides.map((guide) => mentions(...guide))).toEqual([true, false, false, false]);
});

test('under house rules with salvos, the starter of two Captains wins about half', {
  timeout: 120_000,
}, () => {
  const houseRules = { size: 6, fleet: [2, 2, 2, 2], shipsMayTouch: true, hasSalvo: true };
  const { mean } = starterWins(rulesNamed('house', { houseRules }), 'captain', 600, '1');
  expect(Math.abs(mean - 0.5)).toBeLessThan(0.05);
});

test.runIf(IS_LONG)('the starter of two Admirals wins 47 to 53% of Salvo', { timeout: 3_600_000 }, () => {
  expect(Math.abs(starterWins(PRESETS.salvo, 'admiral', 4000, '1').mean - 0.5)).toBeLessThanOrEqual(0.03);
});
