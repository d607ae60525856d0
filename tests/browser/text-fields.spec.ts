import { expect, test, WITHOUT_WEBGL } from './game.ts';

test.use(WITHOUT_WEBGL);

/** Confirms a candidate with Enter as Safari reports it: the composition ends first, and the key has code 229. */
async function confirmCandidate(field, text) {
  const keyboard = await field.page().context().newCDPSession(field.page());
  await field.focus();
  await keyboard.send('Input.imeSetComposition', { text, selectionStart: 0, selectionEnd: 0 });
  await keyboard.send('Input.insertText', { text });
  for (const type of ['rawKeyDown', 'keyUp'])
    await keyboard.send('Input.dispatchKeyEvent', { type, key: 'Enter', windowsVirtualKeyCode: 229 });
}

test('Enter that confirms an input method’s candidate submits no name, command or code', async ({
  game,
  page,
}) => {
  await page.goto('./');
  for (const name of ['Friends', 'Two players', 'Players']) await game.press(name);
  const name = game.dialog.getByRole('textbox').last();
  await confirmCandidate(name, '花子');
  await expect(name).toHaveValue('花子');
  await name.press('Enter');
  await expect(game.dialog).toHaveCount(0);

  await game.press('Type');
  await confirmCandidate(game.command, '3 5');
  await expect(game.command).toHaveValue('3 5');
  await game.command.press('Enter');
  await game.expectCell('3 5', 'ship', 'Your fleet');

  await page.goto('./?mode=online');
  const code = page.getByRole('textbox', { name: 'Have a code?' });
  await confirmCandidate(code, 'K7M');
  await expect(page.getByText('“K7M”')).toHaveCount(0);
  await code.press('Enter');
  await expect(game.alert).toContainText('“K7M”');
});

test('a name field takes 20 visible characters, and shows what is stored', async ({ page }) => {
  await page.goto('./?mode=online');
  const name = page.getByRole('textbox', { name: 'Your name' });
  await name.focus();
  await page.keyboard.insertText('Captain Alexandra 🇷🇴');
  await page.keyboard.type('!?');
  await expect(name).toHaveValue('Captain Alexandra 🇷🇴!');
  await page.reload();
  await expect(name).toHaveValue('Captain Alexandra 🇷🇴!');
});
