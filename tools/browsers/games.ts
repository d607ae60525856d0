import { positionOf } from '../../src/engine/cells.ts';
import { LED_RULES } from '../../src/engine/device.ts';
import { drawFleet } from '../../src/engine/layouts.ts';
import { randomFor } from '../../src/engine/random.ts';
import { BLUE, FIERY, RED, SEA } from './pixels.ts';
import { button, cell, type Player } from './player.ts';

/** Under mini rules the player starts, and the ships lie at 6 6 and 7 6, at 3 2 and at 2 4. */
const SEED = 'harbour';
const ENEMY = 'Enemy waters';
const MATRIX = 'LED matrix';
/** The results count up their score and stars first. */
const COUNTING_MS = 2500;

async function showMenu(player: Player): Promise<void> {
  await player.open('');
  await player.expectShown(button('Classic'));
  await player.photograph('1-menu');
}

async function playClassic(player: Player): Promise<void> {
  const fire = async (at: string, state: string): Promise<void> => {
    await player.expectStatus('Your turn');
    await player.click(cell(ENEMY, at));
    await player.expectState(cell(ENEMY, at), state);
  };
  await player.open(`&mode=classic&seed=${SEED}`);
  await player.expectStatus('Place your fleet');
  await player.click(button('Random'));
  await player.photograph('2-placement');
  // Without WebGL the waves are blended over the water, and a blend that fails leaves it grey.
  await player.expectPixels({ selector: '[role=grid]', name: 'Your fleet' }, SEA, 0.5);
  await player.click(button('Start battle'));

  await fire('1 1', 'water');
  await fire('6 6', 'hit');
  await player.expectStatus('Your turn');
  await player.expectPixels(cell(ENEMY, '6 6'), FIERY, 0.02);
  await player.photograph('3-hit', 0);
  await fire('7 6', 'sunk');
  await player.photograph('4-sinking', 0);
  await fire('3 2', 'sunk');
  await player.expectStatus('Your turn');
  await player.click(cell(ENEMY, '2 4'));
  await player.expectStatus('Victory');
  await player.expectShown(button('Review'));
  await player.photograph('5-victory', COUNTING_MS);

  await player.click(button('Review'));
  await player.expectStatus('Review');
  await player.click(button('Next shot'));
  await player.expectShown({ selector: 'p', name: 'Shot 2: 6 6, hit. Its chance' });
  await player.photograph('6-review');
}

async function playLed(player: Player): Promise<void> {
  const choose = async (index: number, light: string): Promise<string> => {
    const { row, col } = positionOf(LED_RULES.size, index);
    await player.expectStatus('Choose a row');
    await player.click(button(`Button ${row}`));
    await player.expectStatus('Choose a column');
    await player.click(button(`Button ${col}`));
    await player.expectState(cell(MATRIX, `${row} ${col}`), light);
    return `${row} ${col}`;
  };
  const submarines = drawFleet(LED_RULES, randomFor(SEED, 'fleet')).flat();
  let water = 0;
  while (submarines.includes(water)) water++;

  await player.open(`&mode=led&seed=${SEED}`);
  await player.expectPixels(cell(MATRIX, await choose(water, 'blue')), BLUE, 0.1);
  for (const [order, submarine] of submarines.entries()) {
    const at = await choose(submarine, 'red');
    if (order > 0) continue;
    await player.expectPixels(cell(MATRIX, at), RED, 0.1);
    await player.photograph('7-led', 0);
  }
  await player.expectStatus('Victory');
  await player.photograph('8-led-victory');
}

/** Each loads the page once, so that its faults can be read at the end. */
export const VISITS: readonly ((player: Player) => Promise<void>)[] = [showMenu, playClassic, playLed];
