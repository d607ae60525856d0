import { setTimeout as sleep } from 'node:timers/promises';

/** Generous, since everything is drawn in software. A pass never waits this long. */
const PATIENCE_MS = 30_000;
const INTERVAL_MS = 100;

/** Reads until the value is accepted. The failure names what was wanted and what was last seen. */
export async function until<Value>(
  wanted: string,
  read: () => Promise<Value>,
  accepts: (value: Value) => boolean = Boolean,
): Promise<NonNullable<Value>> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await read();
    if (value !== null && value !== undefined && accepts(value)) return value;
    if (Date.now() > deadline) throw new Error(`Expected ${wanted}, but found ${JSON.stringify(value)}.`);
    await sleep(INTERVAL_MS);
  }
}
