import type { Shooter } from './shooters.ts';

/** The running mean, error and extremes of a series of numbers. */
export class Statistics {
  count = 0;
  min = Number.POSITIVE_INFINITY;
  max = Number.NEGATIVE_INFINITY;
  private sum = 0;
  private sumOfSquares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.sumOfSquares += value * value;
    this.min = Math.min(this.min, value);
    this.max = Math.max(this.max, value);
  }

  get mean(): number {
    return this.sum / this.count;
  }

  /** One standard error of the mean; 0 for a single value. */
  get error(): number {
    if (this.count < 2) return 0;
    const variance = (this.sumOfSquares - this.sum * this.mean) / (this.count - 1);
    return Math.sqrt(Math.max(0, variance) / this.count);
  }
}

function processorMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Adds each move's milliseconds to `times`. This is processor time, which other programs cannot inflate. It
 * includes the threads of the compiler and the garbage collector.
 */
export function timed(shooter: Shooter, times: Statistics): Shooter {
  return (chart, shells) => {
    const start = processorMilliseconds();
    const attack = shooter(chart, shells);
    times.add(processorMilliseconds() - start);
    return attack;
  };
}

/** The current size of the JavaScript heap and typed arrays, including uncollected garbage and the arena itself. */
export function megabytesInUse(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}
