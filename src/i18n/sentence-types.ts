/** A sentence for each kind of reason. It is given the reason's first two numbers. */
export type Sentences<Kind extends string> = Readonly<
  Record<Kind, (first: number, second: number) => string>
>;
