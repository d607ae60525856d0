import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { Launcher } from '../../src/app/launcher.ts';
import { menuOf } from '../../src/app/menu.ts';
import { Messages } from '../../src/app/messages.ts';
import { Navigation } from '../../src/app/navigation.ts';
import { SavedSlot } from '../../src/app/saved-slot.ts';
import { deviceWith, idsUnfinished, memoryStorage, openTab } from '../support/device.ts';
import { challenge, daily, duel, hinted, led, placing, playedOn } from '../support/games.ts';

/** A tab with all that opens games, and nothing that plays them. */
function appOn(profile) {
  const { games } = profile;
  const messages = new Messages();
  const navigation = new Navigation({ games, messages });
  navigation.equip({ play: (game) => ({ game, close: () => undefined }) });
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
