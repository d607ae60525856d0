import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { wrap } from 'comlink';
import type { Analyse, Analyses } from '../engine/analysis-types.ts';
import type { Outages } from './outages.ts';
import { delay, timer } from './timer.ts';

type Calls = Record<keyof Analyses, (...args: unknown[]) => unknown>;
type Call = (calls: Calls) => unknown;

/** How long to wait before the main thread tries too. A started worker is probably just busy, so it gets longer. */
const HEAD_START_MS = { loading: 500, started: 5000 };
/** After this long, the status says that the computer is thinking. */
const NOTICEABLE_MS = 900;
const RETRY_MS = 3000;

class AnalysisWorker {
  state: keyof typeof HEAD_START_MS = 'loading';
  private readonly worker = new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });
  private readonly remote = wrap<Calls>(this.worker);
  private readonly stopped = new AbortController();

  constructor() {
    this.worker.addEventListener('message', () => {
      this.state = 'started';
    });
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.stop();
    });
  }

  run(call: Call): Promise<unknown> {
    const { signal: stopped } = this.stopped;
    return new Promise((resolve, reject) => {
      stopped.throwIfAborted();
      stopped.addEventListener('abort', reject);
      Promise.resolve(call(this.remote))
        .then(resolve, reject)
        .finally(() => stopped.removeEventListener('abort', reject));
    });
  }

  stop(): void {
    this.stopped.abort();
    this.worker.terminate();
  }
}

const loadEngine = (): Promise<Analyses> => import('../engine/analysis.ts');

async function runHere(call: Call): Promise<unknown> {
  const engine = await loadEngine();
  // Let the page draw between two answers.
  await delay(0);
  return call(engine as Calls);
}

/** Runs analyses in a worker. If the worker is late or fails, the same function runs on the main thread. */
export class AnalysisRunner {
  private readonly slowCalls = signal(0);
  readonly isSlow: ReadonlySignal<boolean> = computed(() => this.slowCalls.value > 0);
  private worker: AnalysisWorker | undefined;
  private isWorkerBehind = false;

  constructor(private readonly outages: Outages) {}

  /** Never rejects. If no engine loads, it reports an outage and retries, so that the game resumes by itself. */
  readonly analyse = (async (name: keyof Analyses, ...args: unknown[]): Promise<unknown> => {
    const endWait = this.trackSlowCall();
    for (;;) {
      try {
        const answer = await this.runInEither((calls) => calls[name](...args));
        endWait();
        this.outages.clear('analysis');
        return answer;
      } catch (cause) {
        this.outages.report('analysis', cause);
        this.worker?.stop();
        this.worker = undefined;
        await delay(RETRY_MS);
      }
    }
  }) as Analyse;

  /** Fetches both engines before they are needed, since an update in another tab deletes this release's files. */
  async prepare(): Promise<void> {
    await Promise.allSettled([this.runInWorker(() => undefined), loadEngine()]);
  }

  private async runInWorker(call: Call): Promise<unknown> {
    this.worker ??= new AnalysisWorker();
    return this.worker.run(call);
  }

  private async runInEither(call: Call): Promise<unknown> {
    const fromWorker = this.runInWorker(call).then((answer) => {
      this.isWorkerBehind = false;
      return answer;
    });
    if (!this.isWorkerBehind) {
      const headStart = delay(HEAD_START_MS[this.worker?.state ?? 'loading']).then(() => true);
      this.isWorkerBehind = await Promise.race([fromWorker.then(() => false), headStart]).catch(() => true);
    }
    return this.isWorkerBehind ? Promise.any([fromWorker, runHere(call)]) : fromWorker;
  }

  /** Counts a call as slow after a while. Returns the function to call when the answer arrives. */
  private trackSlowCall(): () => void {
    let isCounted = false;
    const cancel = timer(NOTICEABLE_MS, () => {
      isCounted = true;
      this.slowCalls.value += 1;
    });
    return () => {
      cancel();
      if (isCounted) this.slowCalls.value -= 1;
    };
  }
}
