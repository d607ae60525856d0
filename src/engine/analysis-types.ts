import type * as analysis from './analysis.ts';

export type Analyses = typeof analysis;

/** Calls one of the engine's slow functions, in a worker or on the main thread. */
export type Analyse = <Name extends keyof Analyses>(
  name: Name,
  ...args: Parameters<Analyses[Name]>
) => Promise<ReturnType<Analyses[Name]>>;
