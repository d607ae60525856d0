import type * as thinking from '../engine/thinking.ts';

export type Thoughts = typeof thinking;

/** Calls one of the engine's heavy functions, wherever it runs. */
export type Think = <Name extends keyof Thoughts>(
  name: Name,
  ...args: Parameters<Thoughts[Name]>
) => Promise<ReturnType<Thoughts[Name]>>;
