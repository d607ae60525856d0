import { type ReadonlySignal, signal } from '@preact/signals-core';

/** No event fires at midnight or when the clock is set, so the date is polled. */
const POLL_MS = 5000;

/** The player's local date, as YYYY-MM-DD. `toISOString` would give the date in UTC. */
export function today(): string {
  return localDateOf(new Date());
}

export function localDateOf(time: Date): string {
  return [time.getFullYear(), time.getMonth() + 1, time.getDate()]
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
  const refresh = (): void => {
    date.value = today();
  };
  setInterval(refresh, POLL_MS);
  for (const type of ['visibilitychange', 'click', 'popstate'])
    window.addEventListener(type, refresh, { capture: true });
  return date;
}
