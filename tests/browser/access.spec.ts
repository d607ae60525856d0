import { expect, test, WITHOUT_WEBGL } from './game.ts';
import { SCREENS, screenOpener } from './screens.ts';

test.use(WITHOUT_WEBGL);

test('axe finds nothing on any screen', async ({ game }) => {
  const open = await screenOpener(game);
  for (const [name, screen] of Object.entries(SCREENS)) {
    await open(screen);
    expect.soft(await game.axeFaults(), name).toEqual([]);
  }
});
