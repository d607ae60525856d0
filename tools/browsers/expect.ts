import { expect as base } from '@playwright/test';

/** The timeout is long because everything is drawn in software. A passing check never waits this long. */
const POLL_OPTIONS = { timeout: 30_000, intervals: [100] };

const poll = <Value>(read: () => Promise<Value>, message?: string) =>
  base.poll(read, { ...POLL_OPTIONS, message });

interface Inspectable {
  inspect(): Promise<readonly object[]>;
  count(): Promise<number>;
}

/** Stands in for Playwright's `expect`, whose matchers take only its own locators. */
export function expect(locator: Inspectable) {
  const first = poll(async () => (await locator.inspect())[0] ?? {}, `${locator}`);
  return {
    toHaveCount: (count: number) => poll(() => locator.count(), `${locator}`).toBe(count),
    toHaveCSS: (name: 'opacity', value: string) => first.toHaveProperty(name, value),
    toHaveText: (text: RegExp) => first.toHaveProperty('text', base.stringMatching(text)),
    toHaveAttribute: (name: string, value: RegExp) =>
      first.toHaveProperty(['attributes', name], base.stringMatching(value)),
    toTakeClicks: () => first.toHaveProperty('takesClicks', true),
  };
}
expect.poll = poll;
