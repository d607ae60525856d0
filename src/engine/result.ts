/** A value, or the code of the reason why there is none. */
export type Result<Value, Refusal> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Refusal };

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<const Refusal>(refusal: Refusal): Result<never, Refusal> {
  return { ok: false, refusal };
}

/** For a value whose absence would be a fault in the program, not in its input. */
export function required<Value>(value: Value | undefined | null, what: string): Value {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}

/** For a step that was already checked, such as replaying a record that has been validated. */
export function expectOk<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Unexpected refusal: ${JSON.stringify(result.refusal)}`);
  return result.value;
}

/** All the values, or the first refusal. */
export function all<Value, Refusal>(results: readonly Result<Value, Refusal>[]): Result<Value[], Refusal> {
  return (
    results.find((result) => !result.ok) ??
    accept(results.flatMap((result) => (result.ok ? [result.value] : [])))
  );
}
