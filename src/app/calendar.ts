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
