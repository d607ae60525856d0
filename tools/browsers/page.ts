import { PNG } from 'pngjs';
import type { Box, Driver } from './driver.ts';
import { Locator } from './locator.ts';

/** Stands in for Playwright's page, so that the browser tests' `Game` can play through any driver. */
export class Page extends Locator {
  constructor(
    driver: Driver,
    readonly site: string,
  ) {
    super(driver);
  }

  goto(address: string): Promise<void> {
    return this.driver.visit(new URL(address, this.site).href);
  }

  /** Crops the screenshot here, because WebDriver cannot. Assumes a pixel ratio of 1. */
  async screenshot({ clip }: { clip: Box }): Promise<Buffer> {
    const part = new PNG(clip);
    PNG.bitblt(PNG.sync.read(await this.driver.screenshot()), part, clip.x, clip.y, clip.width, clip.height);
    return PNG.sync.write(part);
  }
}
