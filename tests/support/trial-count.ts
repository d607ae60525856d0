/** `vitest --mode long`, or `--mode postgres-long`. */
export const IS_LONG = import.meta.env.MODE.includes('long');

/** A count of random trials: all of them in the long run, and an eighth in the usual one. */
export const trials = (count) => (IS_LONG ? count : Math.ceil(count / 8));
