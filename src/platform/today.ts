import { type ReadonlySignal, signal } from '@preact/signals-core';

/** Nothing tells a page that midnight has passed, or that the clock has been set. */
const LOOK_MS = 5000;

/** The player's own calendar day, as YYYY-MM-DD. `toISOString` would give London's. */
export function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** Rounded up. A day on which the clocks change has 23 or 25 hours. */
export function minutesToMidnight(): number {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}

export function watchToday(): ReadonlySignal<string> {
  const date = signal(today());
  const look = (): void => {
    date.value = today();
  };
  setInterval(look, LOOK_MS);
  for (const type of ['visibilitychange', 'click', 'popstate'])
    window.addEventListener(type, look, { capture: true });
  return date;
}
