// Ways to decide when work starts. One client can send a hundred requests at once, and must not hold up the others.
import { setImmediate, setTimeout } from 'node:timers/promises';

/** Returns a function whose promises resolve in order, one in each turn of the event loop. */
export function onePerTurn(): () => Promise<void> {
  let last = Promise.resolve();
  return () => {
    last = last.then(() => setImmediate());
    return last;
  };
}

/** Returns a function whose promises resolve together and in order, `ms` after the first of them was made. */
export function sharedWait(): (ms: number) => Promise<void> | undefined {
  let waiting: Promise<void> | undefined;
  return (ms) => {
    if (!waiting && ms > 0)
      waiting = setTimeout(ms).then(() => {
        waiting = undefined;
      });
    return waiting;
  };
}

/** Runs the tasks that share a key one after another. */
export class KeyedQueue {
  private readonly tails = new Map<string, Promise<unknown>>();

  run<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const result = (this.tails.get(key) ?? Promise.resolve()).then(task);
    const last: Promise<unknown> = Promise.allSettled([result]).then(
      () => this.tails.get(key) === last && this.tails.delete(key),
    );
    this.tails.set(key, last);
    return result;
  }
}
