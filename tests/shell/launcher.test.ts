import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { withShortFirstSalvo } from '../../src/engine/sea/rules.ts';
import { shipAt } from '../../src/engine/sea/ships.ts';
import { modeOf } from '../../src/modes/index.ts';
import { Launcher } from '../../src/shell/games/launcher.ts';
import { SavedSlot } from '../../src/shell/games/saved-slot.ts';
import { menuOf } from '../../src/shell/menu/listings.ts';
import { Navigation } from '../../src/shell/routing/navigation.ts';
import { newHunt } from '../../src/storage/games/new-game.ts';
import { Messages } from '../../src/ui/messages.ts';
import { HOUSE } from '../support/boards.ts';
import { deviceWith, idsUnfinished, memoryStorage, openTab } from '../support/device.ts';
import { challenge, daily, duel, hinted, led, placing, playedOn } from '../support/games.ts';

const OPENERS = { play: (game) => ({ game, close: () => undefined }) };

/** A tab with all that opens games, and nothing that plays them. */
function appOn(profile, { isEquipped = true } = {}) {
  const { games } = profile;
  const messages = new Messages();
  const navigation = new Navigation({ games, messages });
  if (isEquipped) navigation.equip(OPENERS);
  const launcher = new Launcher({ profile, navigation, messages, today: signal('2027-01-15') });
  return {
    ...{ profile, messages, navigation, launcher },
    slot: new SavedSlot(games, navigation, messages),
    names: () => menuOf(profile, launcher).listings.value.map(({ name }) => name),
    open: () => navigation.opened.value?.game,
  };
}

test('a new game asks before it replaces one with work in it, and leaves puzzles and the saved game alone', () => {
  const app = appOn(deviceWith(duel('saved', 2), duel('old', 2), placing('empty', 0), challenge('link', 2)));
  app.profile.games.save(duel('saved', 2));
  app.launcher.start(placing('new', 0));
  expect([app.open(), app.messages.dialog.value.about]).toEqual([undefined, 'startOver']);
  app.messages.dialog.value.onYes();
  expect([app.open().id, idsUnfinished(app.profile)]).toEqual(['new', ['saved', 'link', 'new']]);
});

test('Challenge back keeps the rules, and asks only about a fleet that the friend has not hunted', () => {
  const hidden = placing('hidden', 0xfff, 'house', 'hide');
  const fleet = hidden.notes.draft.map((berth) => shipAt(HOUSE.size, berth));
  const challengeBack = (game) => {
    const app = appOn(deviceWith(hidden));
    modeOf(game).invitations(app.launcher, game)[0].act();
    return app;
  };
  const replied = challengeBack(newHunt({ id: 'reply', mode: 'reply', par: 9 }, HOUSE, fleet));
  expect([replied.open().match.rules, replied.open().notes]).toEqual([withShortFirstSalvo(HOUSE), {}]);

  const challenged = challengeBack(challenge('link', 200, 'arsenal'));
  challenged.messages.dialog.value.onYes();
  expect(challenged.open().match.rules).toEqual(PRESETS.arsenal);
});

test('today’s daily keeps earlier ones, unless they were only looked at', () => {
  const app = appOn(
    deviceWith(daily('2027-01-12', 0), hinted(daily('2027-01-13', 0)), daily('2027-01-14', 1)),
  );
  app.launcher.start(daily('2027-01-15', 0));
  expect(app.names()).toEqual(['Daily · Jan 15', 'Daily · Jan 14', 'Daily · Jan 13']);
});

test('an imported puzzle may continue this device’s try, and never replaces it', () => {
  const ours = daily('2027-01-15', 4);
  const app = appOn(deviceWith(ours));
  app.launcher.startImported(playedOn(daily('2027-01-15', 0), 6, 'other shots'));
  expect([app.open(), app.messages.notice.value.text]).toEqual([ours, expect.stringContaining('one try')]);
  app.launcher.startImported(playedOn(ours, 1));
  expect([app.open(), app.messages.notice.value]).toEqual([playedOn(ours, 1), null]);
});

test('a tab whose game another has replaced goes on to the new one', () => {
  const storage = memoryStorage();
  const [first, second] = [appOn(openTab(storage)), appOn(openTab(storage))];
  first.launcher.start(led('old', 4));
  second.profile.follow();
  second.launcher.start(led('new', 0));
  second.messages.dialog.value.onYes();
  expect([first.navigation.catchUp(), first.open().id, idsUnfinished(openTab(storage))]).toEqual([
    true,
    'new',
    ['new'],
  ]);
});

test('a game is stored again when the storage is emptied under it', () => {
  const app = appOn(deviceWith());
  app.launcher.start(led('game', 4));
  app.profile.storage.items.clear();
  expect([app.navigation.catchUp(), idsUnfinished(openTab(app.profile.storage))]).toEqual([false, ['game']]);
});

test.each([
  ['of a later release’s mode', { ...duel('odd', 2), mode: 'time-trial' }],
  ['under rules that its mode does not have', { ...challenge('odd', 2), mode: 'led' }],
])('a saved game %s is kept but not offered, and does not get in the way', (_, odd) => {
  const app = appOn(deviceWith(odd));
  app.profile.games.save(odd);
  app.launcher.resume('odd');
  expect([app.names(), app.open(), idsUnfinished(openTab(app.profile.storage))]).toEqual([
    [],
    undefined,
    ['odd'],
  ]);
  app.slot.put(duel('next', 2), 'Saved', expect.unreachable);
  expect(app.messages.dialog.value.about).toBe('replaceSaved');
});

test('a game that waited for its code opens as another tab has left it meanwhile', () => {
  const storage = memoryStorage();
  const [game, other] = [duel('ours', 2), openTab(storage)];
  other.games.begin(game);
  const app = appOn(openTab(storage), { isEquipped: false });
  app.launcher.resume('ours');
  other.games.keep(playedOn(game, 2), game);
  app.profile.follow();
  app.navigation.equip(OPENERS);
  expect(app.open().match).toEqual(playedOn(game, 2).match);
});

test('of two presses before the games have come, the later one stands', async () => {
  const app = appOn(deviceWith(duel('ours', 2)), { isEquipped: false });
  const puzzle = daily('2027-01-15', 0);
  const starting = app.launcher.startPuzzle(puzzle.id, async () => puzzle);
  app.launcher.resume('ours');
  await starting;
  app.navigation.equip(OPENERS);
  expect(app.open().id).toBe('ours');

  const next = appOn(deviceWith(duel('ours', 2)), { isEquipped: false });
  next.launcher.resume('ours');
  next.messages.show({ name: 'settings' });
  next.navigation.equip(OPENERS);
  expect([next.open(), next.messages.dialog.value, next.navigation.isWaiting.value]).toEqual([
    undefined,
    { name: 'settings' },
    false,
  ]);
});
