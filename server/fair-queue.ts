// One client can send a hundred requests at once. These queues spread them over turns of the event loop.
import { setImmediate } from 'node:timers/promises';

/** Returns a function whose promises resolve in order, one in each turn of the event loop. */
export function onePerTurn(): () => Promise<void> {
  let last = Promise.resolve();
  return () => {
    last = last.then(() => setImmediate());
    return last;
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
