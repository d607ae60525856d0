import { PRESETS } from '../../src/engine/match/presets.ts';
import { Player } from '../../tools/online/player.ts';
import { place, seat } from '../support/online-games.ts';
import { expect, WITHOUT_WEBGL } from './game.ts';
import { field, header, test } from './online-fixtures.ts';

test.use(WITHOUT_WEBGL);

async function press(game, ...names) {
  for (const name of names) await game.press(name);
}

test('two friends meet by link, find each other again with no link, change the rules, and one blocks the other @long', async ({
  game: ana,
  elsewhere: tom,
  context,
  server,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await ana.page.goto(`${server.address}?mode=online`);
  await field(ana, 'Your name').fill('Ana');
  await press(ana, 'Your avatar', 'Pirate', 'Invite', 'Copy link');
  const [text, link] = (await ana.page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(text).toBe('Ana invites you to a Sonar duel');
  expect(await (await fetch(link)).text()).toContain(`<meta property="og:title" content="${text}"`);

  await tom.page.goto(link);
  await expect(tom.page.locator('.host .portrait')).toHaveAttribute('src', /pirate/);
  await field(tom, 'Your name').fill('Tom');
  await press(tom, 'Join', 'Start battle');
  await press(ana, 'Play', 'Start battle');
  await expect(tom.status).toHaveText(/^(Your|Ana's) turn/);
  await press(tom, 'Resign', 'Resign');
  await expect(ana.status).toHaveText('Victory. Tom resigned');

  await tom.page.addInitScript(() => {
    navigator.setAppBadge = async (count) => Object.assign(window, { badge: count });
  });
  for (const { page } of [ana, tom]) await page.goto(server.address);
  await press(ana, 'Friends', 'Play again: Tom You 1–0 Tom', 'Arsenal', 'Invite');
  await expect(header(ana)).toContainText('Tom is invited');
  await tom.page.waitForFunction(() => window.badge === 1);
  await press(tom, 'Ana challenges you', 'Not now');
  await tom.page.waitForFunction(() => window.badge === 0);
  await expect(ana.page.getByText('Tom cannot play now.')).toBeVisible();
  await press(ana, 'Menu', 'Friends', 'Play again', 'Invite', 'Start battle');
  await press(tom, 'Ana challenges you Arsenal', 'Join', 'Start battle');
  await expect(header(tom)).toContainText('You 0–1');
  await press(tom, 'Resign', 'Resign');
  await expect(ana.page.locator('.summary')).toHaveText('You2–0Tom');

  await press(tom, 'Other rules', 'Standard');
  await expect(header(ana)).toContainText('Tom wants a rematch in Standard');
  await ana.press('Rematch');
  await Promise.all([ana, tom].map((game) => game.press('Start battle')));
  await expect(ana.status).toHaveText(/^Tom's turn/);
  await tom.cell('10 10').tap();
  await press(ana, 'Resign', 'Resign', 'Menu', 'Friends', 'Play again: Tom You 2–1 Tom', 'Block', 'Block');
  await expect(ana.alert).toContainText('Tom is blocked');
  await tom.press('Rematch');
  await expect(tom.alert).toContainText('does not want to hear from you');
});

test('a seat link of an earlier release joins the player, who moves with every game, disconnects a device and is forgotten @long', async ({
  game: phone,
  elsewhere: laptop,
  server,
}) => {
  const [old, ioana] = [new Player(server.address), new Player(server.address)];
  await ioana.register('Ioana');
  await place(await seat([old, ioana], { rules: PRESETS.sonar }));
  await ioana.act({ type: 'resign' });
  for (const player of [old, ioana]) await player.send({ type: 'rematch', round: 1 });
  await old.watch();
  await old.act({ type: 'place', fleet: old.fleet });
  await phone.page.goto(`${server.address}?join=${old.code}#seat=${old.secret}`);
  await expect(phone.status).toHaveText(/^Waiting/);
  await press(phone, 'Menu', 'Friends');
  await expect(phone.button('Waiting: Ioana')).toBeVisible();
  await phone.press('Your player');
  await field(phone, 'Your name').fill('Marta');
  await press(phone, 'Walrus', 'Other devices');
  const link = await field(phone, 'Your own link').inputValue();
  await expect
    .poll(async () => (await ioana.watch()).rivalPlayer)
    .toMatchObject({ name: 'Marta', avatar: 'walrus' });

  // The laptop has a player of its own, with an invitation, and the link is pasted as on an iPhone's Home Screen.
  await laptop.page.goto(`${server.address}?mode=online`);
  await press(laptop, 'Invite', 'Close', 'Menu', 'Friends', 'Play online');
  await field(laptop, 'Have a code?').fill(link);
  await laptop.press('Open');
  await expect(laptop.page.getByRole('heading', { name: 'Play as Marta here?' })).toBeVisible();
  await press(laptop, 'Yes', 'Records');
  await expect(laptop.dialog).toContainText(/You 1–0 Ioana.*Online · Sonar · Ioana/);
  await press(laptop, 'Close', 'Waiting Ioana');
  expect(await laptop.cellsThatAre('ship', 'Your fleet')).toHaveLength(4);
  await expect(phone.button('Invitation open')).toBeAttached();

  await press(phone, 'Disconnect other devices', 'Disconnect');
  await expect(phone.alert).toHaveText('Only this device has your player now.');
  await laptop.page.reload();
  await expect(laptop.page.getByText('This device was disconnected')).toBeVisible();
  expect((await old.send({ type: 'watch', isHere: false })).refusal.code).toBe('wrong-secret');
  await laptop.page.goto(link);
  await expect(laptop.page.getByText('This link no longer opens a player')).toBeVisible();

  await phone.press('Waiting Ioana');
  await ioana.act({ type: 'place', fleet: ioana.fleet });
  await expect(phone.status).toHaveText(/^Ioana's turn/);
  await press(phone, 'Menu', 'Friends', 'Your player', 'Forget me', 'Forget me');
  await expect(phone.alert).toHaveText('The server has forgotten you.');
  expect(await ioana.watch()).toMatchObject({ rival: '', wins: { viewer: 1, rival: 1 } });
  expect(
    await phone.page.evaluate(() => Object.keys(localStorage).filter((key) => /seat|player/.test(key))),
  ).toEqual([]);
  for (const { socket } of [old, ioana]) socket.close();
});
