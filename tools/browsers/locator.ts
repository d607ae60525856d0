import { type Box, type Driver, inPage } from './driver.ts';
import { type Step, sight } from './elements.ts';
import { expect } from './expect.ts';
import { expectNoFaults } from './watch.ts';

/** Stands in for the part of Playwright's locator that playing needs. It reads every name as a pattern. */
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
    return (await this.sight()).length;
  }

  async boundingBox(): Promise<Box> {
    const [seen] = await this.sight();
    if (!seen) throw new Error(`Nothing is shown at ${this}.`);
    return seen.box;
  }

  /** A click, since these browsers have no touch screen. */
  async tap(): Promise<void> {
    await expect(this).toTakeClicks();
    const { x, y, width, height } = await this.boundingBox();
    await this.driver.click({ x: x + width / 2, y: y + height / 2 });
  }

  async sight(): Promise<ReturnType<typeof sight>> {
    // After a page error a wait would only run out.
    await expectNoFaults(this.driver);
    return inPage(this.driver, sight, this.steps);
  }

  toString(): string {
    return JSON.stringify(this.steps);
  }

  private narrow(step: Step): Locator {
    return new Locator(this.driver, [...this.steps, step]);
  }
}
