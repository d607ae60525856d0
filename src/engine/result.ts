/** Either a value, or a refusal that says why there is no value. */
export type Result<Value, Refusal> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Refusal };

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<const Refusal>(refusal: Refusal): Result<never, Refusal> {
  return { ok: false, refusal };
}

/** Throws if a value is missing. Use it where that would be a bug, not bad input. */
export function required<Value>(value: Value | undefined | null, what: string): Value {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}

/** Throws on a refusal. Use it for a step that was already checked, such as replaying a validated record. */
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
