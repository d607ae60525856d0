import { hiddenBy, waterOf } from '../support/boards.ts';
import { expect, test, WITHOUT_WEBGL } from './game.ts';

test.use(WITHOUT_WEBGL);

const sink = (game, date) =>
  game.tapQuickly(
    hiddenBy(`daily-${date}`)
      .flat()
      .map((at) => game.cell(at)),
  );

for (const [timezoneId, date] of [
  ['Europe/Bucharest', '2027-01-16'],
  ['America/Mexico_City', '2027-01-15'],
  ['Pacific/Kiritimati', '2027-01-16'],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test(`at 23:00 UTC on 15 January the puzzle is that of ${date}`, async ({ page }) => {
      await page.clock.setSystemTime(new Date('2027-01-15T23:00:00Z'));
      await page.goto('./?mode=daily');
      await expect(page).toHaveURL(new RegExp(`daily-${date}$`));
    });
  });
}

test.describe('on the night that Bucharest changes its clocks', () => {
  test.use({ timezoneId: 'Europe/Bucharest' });

  test('a puzzle keeps its date past midnight, has one try, and the streak goes on', async ({
    game,
    page,
  }) => {
    await page.clock.setSystemTime(new Date('2027-03-27T23:58:00+02:00'));
    await page.goto('./');
    await game.press('Daily');
    await expect(game.grid('Your fleet')).toHaveCount(0);
    await expect(game.button('Hint')).toHaveAccessibleName(/marks your result/);
    await expect(page.getByText('A hint marks your result')).toBeVisible();
    await game.fire(waterOf('daily-2027-03-27')[0]);
    await page.clock.setSystemTime(new Date('2027-03-28T00:02:00+02:00'));
    await page.reload();
    await sink(game, '2027-03-27');
    await game.press('Share');
    await expect(game.dialog.getByRole('textbox', { name: 'Text to share' })).toHaveValue(
      /^Miniflota 2027-03-27: 5 shots, par \d+\n🟦🟧🟥🟥🟥\nhttp\S+\?mode=daily$/u,
    );

    await page.clock.setSystemTime(new Date('2027-03-28T23:58:00+03:00'));
    await page.goto('./?MODE=DAILY.');
    await sink(game, '2027-03-28');
    await expect(page.getByText('2 days in a row')).toBeVisible();
    await game.press('Menu');
    await game.press('Daily');
    await expect(game.status).toHaveText(/^Victory.*\d under par/);
    await expect(page.getByText('4 shots')).toHaveCount(1);
    await game.press('Calendar');
    await expect(page.getByText(/Next daily in 0 h [12] min/)).toBeVisible();

    // The day before the streak, played from the calendar, has its own fleet and does not lengthen it.
    await game.press('Mar 26: not played');
    await expect(page.getByText('Past puzzle #450')).toBeVisible();
    await sink(game, '2027-03-26');
    await expect(game.status).toHaveText(/^Victory/);
    await game.press('Calendar');
    await expect(game.button('Mar 26, played later: \\d+ under par')).toBeVisible();
    await game.press('Close');
    await game.press('Rematch: Another puzzle');
    await expect(page.getByText('Practice hunt')).toBeVisible();
    await game.press('Menu');
    await expect(game.button('Daily')).toHaveText('Daily 2 days in a row');
  });
});
