import { wrap } from 'comlink';
import type { Think, Thoughts } from '../play/thinker.ts';
import { timer } from './platform.ts';

type Calls = Record<keyof Thoughts, (...args: unknown[]) => unknown>;

/** A worker that is silent for this long is taken to be dead. */
const PATIENCE_MS = 10_000;

function startWorker(): (name: keyof Thoughts, args: unknown[]) => Promise<unknown> {
  const worker = new Worker(new URL('./thinking.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Calls>(worker);
  const dead = new AbortController();
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    dead.abort();
  });
  dead.signal.addEventListener('abort', () => worker.terminate());
  return (name, args) =>
    new Promise((resolve, reject) => {
      dead.signal.throwIfAborted();
      const stopWaiting = timer(PATIENCE_MS, () => dead.abort());
      dead.signal.addEventListener('abort', reject);
      remote[name](...args)
        .then(resolve, reject)
        .finally(() => {
          stopWaiting();
          dead.signal.removeEventListener('abort', reject);
        });
    });
}

/** Thinks in a worker. If that fails in any way, the same function runs here and gives the same answer. */
export function createThinker(onUnavailable: () => void): Think {
  let askWorker: ReturnType<typeof startWorker> | undefined;
  const think = async (name: keyof Thoughts, ...args: unknown[]): Promise<unknown> => {
    try {
      askWorker ??= startWorker();
      return await askWorker(name, args);
    } catch {
      const thinking = await import('../engine/thinking.ts').catch(onUnavailable);
      // With no engine to be had, the game waits where it is for the player to retry.
      if (!thinking) return new Promise(() => undefined);
      await new Promise<void>((resolve) => timer(0, resolve));
      return (thinking as Calls)[name](...args);
    }
  };
  return think as Think;
}
