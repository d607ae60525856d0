import { hintFor } from '../../src/engine/advice/hint.ts';
import { ruledOut } from '../../src/engine/board/deductions.ts';
import { LED_RULES } from '../../src/engine/led/led-board.ts';
import { dailyFleet } from '../../src/engine/match/daily.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { writeLink } from '../../src/storage/links/challenge-link.ts';
import { withSenderName } from '../../src/storage/links/sender-name.ts';
import { chartAfter, fleet, hiddenBy, named, waterOf } from '../support/boards.ts';
import { expect, test, WITHOUT_WEBGL } from './game.ts';
import { INPUT_METHODS } from './input-methods.ts';
import { screenOpener } from './screens.ts';

test.use({ ...WITHOUT_WEBGL, timezoneId: 'UTC' });

const DATE = '2027-01-15';
const afterPing = (at) => chartAfter(PRESETS.sonar, dailyFleet(DATE), at);
const PING = waterOf(`daily-${DATE}`, PRESETS.sonar).find((at) => afterPing(at).answers[0].distance === 3);
const CLEARED = ruledOut(afterPing(PING)).map((cell) => named(cell));
const MARKUP = '<b>Ana</b> & "Co"';

async function playDaily({ game, page, input, words, own, visit, see, check }) {
  const { actions, states, review } = words;
  const { history } = own.daily;
  await visit('mode=daily');
  await see(`${own.daily.puzzle} #380`);
  await input.pick(PING);
  await expect(game.page.getByRole('status')).toContainText(words.pings.first(3));
  await expect(page.getByRole('gridcell', { name: `${states.unknown}, ${states.ruledOut}` })).toHaveCount(
    CLEARED.length,
  );
  await input.mark(CLEARED[1]);
  await expect(input.cell(CLEARED[1])).toHaveAccessibleName(new RegExp(`${states.marked}$`));
  await check();
  await input.press(words.menu.howToPlay);
  await see(words.help.sonar());
  await input.press(actions.close);
  for (const at of [CLEARED[0], ...hiddenBy(`daily-${DATE}`).flat()]) await input.pick(at);
  await expect(page.locator('.total')).toContainText(words.progress.shots(6));
  await expect(page.locator('.is-main')).toHaveText(actions.share);
  await check();

  for (const name of [actions.review, review.keyMoments]) await input.press(name);
  await see(review.against['inside-ring'](3));
  await input.pick(CLEARED[1]);
  await see(review.tryAgain);
  await input.pick(named(hintFor(afterPing(PING)).cell));
  await expect(page.locator('.remark.is-good')).toBeVisible();
  await check();
  for (const name of [review.verdict.name, review.everyShot]) await input.press(name);
  await see(review.shot(1, '').slice(0, -1));

  for (const name of [review.verdict.name, review.results, history.calendar, history.earlier])
    await input.press(name);
  await see(history.nextIn(9, 0));
  await check();
  await input.use(game.dialog.locator('.days button').first());
  await see(`${own.daily.past} #335`);
}

async function answerFriend({ page, input, words, own, visit, see, check }) {
  const ships = ['1 1,1 2', '4 4', '7 7'];
  const link = writeLink({
    rules: PRESETS.sonar,
    fleet: fleet(...ships),
    par: 5,
    attacks: [],
    isAssisted: false,
  });
  await visit('', withSenderName(link, MARKUP));
  await see(own.challenge.from(MARKUP));
  await see(words.briefing.sonar);
  for (const at of ships.flatMap((ship) => ship.split(','))) await input.pick(at);
  await see(own.challenge.sendBack);
  for (const name of [words.actions.more, words.friends.nickname]) await input.press(name);
  await input.write(words.friends.nickname, 'Zoë 2');
  await check();
  await input.press(words.actions.close);
  await input.press(`${words.actions.share}: ${own.challenge.sendBack}`);
  await visit('', (await page.getByRole('textbox', { name: words.share.text }).inputValue()).split('#')[1]);
  await see(own.replay.reply.hunting('Zoë 2'));
  await input.slideToEnd(page.getByRole('slider', { name: own.replay.turn }));
  await see(words.ending.wins('Zoë 2'));
  await check();
}

async function shareDevice({ page, input, words, own, visit, check }) {
  const { actions, status } = words;
  const { handover, names } = own.pair;
  await visit('');
  for (const name of [words.menu.friends, own.pair.name, names.title]) await input.press(name);
  await input.write(names.labels[0], 'Ana');
  await input.write(names.labels[1], 'Radu');
  for (const name of [names.done, actions.start, handover.ready, actions.start, handover.sideBySide.name])
    await input.press(name);
  await expect(page.getByRole('status')).toContainText(new RegExp(`${status.yourTurn}, (Ana|Radu)`));
  const next = (await page.getByRole('status').textContent()).includes('Ana') ? 'Radu' : 'Ana';
  await input.pick('4 4');
  await expect(page.getByRole('status')).toContainText(`${status.yourTurn}, ${next}`);
  await check();
  await input.press(handover.resume);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(next);
}

async function lookInside({ page, input, words, own, visit, see, check }) {
  const { led, states } = words;
  const { inside, revealQuestion } = own.led;
  await visit('mode=led&seed=a');
  await input.mark('2 2', led.matrix);
  await expect(input.cell('2 2', led.matrix)).toHaveAccessibleName(
    new RegExp(`${led.lights.off}, ${states.marked}$`),
  );
  for (const name of [words.actions.inside, inside.step]) await input.press(name);
  await expect(page.getByRole('table', { name: inside.memory }).getByRole('row').nth(1)).toHaveClass(
    'is-scanned',
  );
  for (const name of [words.actions.more, inside.fullSpeed]) await input.press(name);
  await see(inside.scan.full);
  await input.press(inside.nextPart);
  await see(inside.parts.chip);
  for (const name of [words.actions.more, inside.reveal, revealQuestion.yes]) await input.press(name);
  await expect(page).toHaveURL(/view=inside/);
  await page.reload();
  await expect(
    page.getByRole('table', { name: inside.memory }).getByRole('cell', { name: '1', exact: true }),
  ).toHaveCount(hiddenBy('a', LED_RULES).flat().length);
  await check();
  for (const name of [inside.code, led.button(3)]) await input.press(name);
  await see(inside.traced(3));
  await check();
}

for (const lang of ['en', 'es', 'ro']) {
  for (const [input, InputMethod] of Object.entries(INPUT_METHODS)) {
    test(`the daily, its review, a friend’s link, two players and the Inside view, by ${input} in ${lang}`, {
      tag: '@long',
    }, async ({ game, page }) => {
      const load = async (path) => (await import(`../../src/${path}.ts`)).default;
      const words = await load(`i18n/${lang}/index`);
      const own = {};
      for (const mode of ['daily', 'challenge']) own[mode] = await load(`modes/${mode}/words/${lang}`);
      for (const mode of ['led', 'replay']) own[mode] = await load(`modes/${mode}/lazy-words/${lang}`);
      own.pair = await load(`modes/two-players/words/${lang}`);
      await page.clock.setFixedTime(new Date(`${DATE}T15:00:00Z`));
      await screenOpener(game);
      let visits = 0;
      const player = {
        ...{ game, page, words, own },
        input: new InputMethod(game, words),
        visit: (query, link) =>
          page.goto(`./?visit=${visits++}&lang=${lang}&${query}${link ? `#${link}` : ''}`),
        see: (text) => expect(page.getByText(text).first()).toBeVisible(),
        // The page is the same with either input method.
        check: async () => input === 'touch' && expect(await game.axeFaults()).toEqual([]),
      };
      for (const flow of [playDaily, answerFriend, shareDevice, lookInside])
        await test.step(flow.name, () => flow(player));
    });
  }
}
