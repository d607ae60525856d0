import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Driver, inPage } from './driver.ts';
import { isCanvasShown, type Sighting, sight, type Target } from './elements.ts';
import { type Colour, shareOf } from './pixels.ts';
import { until } from './until.ts';
import { faultsOf } from './watch.ts';

const STATUS: Target = { selector: '[role=status]', name: 'Game status' };
/** Screens fade in, and the canvas does not say when it has finished. */
const ENTRANCE_MS = 900;

export function button(name: string): Target {
  return { selector: 'button', name };
}

/** `cell('Enemy waters', '3 5')` is row 3, column 5 of that board. */
export function cell(board: string, at: string): Target {
  const [row, col] = at.split(' ');
  return {
    selector: `[role=grid][aria-label="${board}"] [role=gridcell]`,
    name: `Row ${row}, column ${col}:`,
  };
}

/** The game as a player meets it: by role and name, with real clicks. */
export class Player {
  constructor(
    private readonly driver: Driver,
    private readonly site: string,
    /** The start of each screenshot's path. */
    private readonly album: string,
  ) {}

  async open(query: string): Promise<void> {
    await this.driver.visit(`${this.site}?lang=en${query}`);
    await until('the canvas to show', () => inPage(this.driver, isCanvasShown));
  }

  async click(target: Target): Promise<void> {
    const { box } = await this.expect(target, 'to take clicks', ({ takesClicks }) => takesClicks);
    await this.driver.click({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  }

  async expectStatus(start: string): Promise<void> {
    await this.expect(STATUS, `to start with "${start}"`, ({ text }) => text.startsWith(start));
  }

  async expectState(target: Target, state: string): Promise<void> {
    await this.expect(target, `to be ${state}`, ({ label }) => label.endsWith(`: ${state}`));
  }

  async expectShown(target: Target): Promise<void> {
    await this.expect(target, 'to be shown', () => true);
  }

  /** The labels can be right while the canvas under them is blank, or has lost its colours. */
  async expectPixels(target: Target, colour: Colour, atLeast: number): Promise<void> {
    const { box } = await this.expect(target, 'to be shown', () => true);
    await until(
      `a share of ${atLeast} of "${target.name}" to be ${colour.name}`,
      async () => shareOf(await this.driver.screenshot(), box, colour),
      (share) => share >= atLeast,
    );
  }

  async expectNoFaults(): Promise<void> {
    const faults = await faultsOf(this.driver);
    if (faults.length > 0) throw new Error(`The page reported: ${faults.join('; ')}`);
  }

  async photograph(name: string, afterMs = ENTRANCE_MS): Promise<void> {
    await sleep(afterMs);
    writeFileSync(`${this.album}-${name}.png`, await this.driver.screenshot());
  }

  private expect(target: Target, wanted: string, accepts: (seen: Sighting) => boolean): Promise<Sighting> {
    return until(
      `"${target.name}" ${wanted}`,
      // After a page error the wait would only run out.
      () => this.expectNoFaults().then(() => inPage(this.driver, sight, target)),
      (seen) => seen !== null && accepts(seen),
    );
  }
}
