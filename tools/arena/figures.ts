import type { Shooter } from './shooters.ts';

/** The running mean, error and extremes of a series of numbers. */
export class Figures {
  count = 0;
  least = Number.POSITIVE_INFINITY;
  most = Number.NEGATIVE_INFINITY;
  private sum = 0;
  private sumOfSquares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.sumOfSquares += value * value;
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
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
 * Adds each move's milliseconds to `times`. It counts processor time, which other programs cannot inflate,
 * and so includes the compiler and the garbage collector on their own threads.
 */
export function timed(shooter: Shooter, times: Figures): Shooter {
  return (chart, shells) => {
    const start = processorMilliseconds();
    const attack = shooter(chart, shells);
    times.add(processorMilliseconds() - start);
    return attack;
  };
}

/** What the JavaScript heap and typed arrays hold now, uncollected garbage and the arena itself included. */
export function megabytesInUse(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}
