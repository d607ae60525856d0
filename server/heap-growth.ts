import { constants, PerformanceObserver } from 'node:perf_hooks';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const HEADROOM_BYTES = 80e6;
const PERCENT = { min: 25, max: 120 };

function setHeadroom(): void {
  const percent = Math.round((100 * HEADROOM_BYTES) / getHeapStatistics().used_heap_size);
  setFlagsFromString(`--heap-growing-percent=${Math.min(PERCENT.max, Math.max(PERCENT.min, percent))}`);
}

/**
 * Lets the heap grow by about 80 MB between full collections. Each move turns the previous game state into long-lived
 * garbage, and with memory to spare V8 would let the heap grow fourfold first.
 */
export function limitHeapGrowth(): void {
  setHeadroom();
  new PerformanceObserver((list) => {
    const isFull = (entry: object): boolean =>
      Object(entry).detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR;
    if (list.getEntries().some(isFull)) setHeadroom();
  }).observe({ type: 'gc' });
}
