/** For each kind of reason, its words. They may quote its first two numbers. */
export type Sentences<Kind extends string> = Readonly<
  Record<Kind, (first: number, second: number) => string>
>;
