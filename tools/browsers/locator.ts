import { type Box, type Driver, inPage } from './driver.ts';
import { expect } from './expect.ts';
import { inspect, type Step } from './in-page-queries.ts';
import { expectNoErrors } from './page-errors.ts';

/** Stands in for the part of Playwright's locator that playing needs. Every name is read as a regular expression. */
export class Locator {
  constructor(
    protected readonly driver: Driver,
    private readonly steps: readonly Step[] = [],
  ) {}

  locator(selector: string): Locator {
    return this.narrow({ selector });
  }

  /** Buttons and dialogs have their role from their tag. */
  getByRole(role: string, { name = '' }: { name?: string | RegExp } = {}): Locator {
    return this.narrow({ selector: `${role}, [role=${role}]`, name: new RegExp(name).source });
  }

  getByLabel(name: string): Locator {
    return this.narrow({ selector: '[aria-label]', name });
  }

  filter({ hasText }: { hasText: string }): Locator {
    return this.narrow({ text: hasText });
  }

  /** Every action here takes the first match anyway. */
  first(): Locator {
    return this;
  }

  async count(): Promise<number> {
    return (await this.inspect()).length;
  }

  async boundingBox(): Promise<Box> {
    const [seen] = await this.inspect();
    if (!seen) throw new Error(`Nothing is shown at ${this}.`);
    return seen.box;
  }

  /** Clicks, because these browsers have no touch screen. */
  async tap(): Promise<void> {
    await expect(this).toTakeClicks();
    const { x, y, width, height } = await this.boundingBox();
    await this.driver.click({ x: x + width / 2, y: y + height / 2 });
  }

  async inspect(): Promise<ReturnType<typeof inspect>> {
    // Fail at once after a page error, instead of waiting for a timeout.
    await expectNoErrors(this.driver);
    return inPage(this.driver, inspect, this.steps);
  }

  toString(): string {
    return JSON.stringify(this.steps);
  }

  private narrow(step: Step): Locator {
    return new Locator(this.driver, [...this.steps, step]);
  }
}
