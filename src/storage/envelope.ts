import * as v from 'valibot';
import { accept, type Result, refuse } from '../engine/result.ts';
import type { Fault } from './faults.ts';

/** A kind of versioned JSON document, with its writer and its reader. */
export interface Format<Value> {
  readonly name: string;
  readonly version: number;
  readonly write: (value: Value) => object;
  readonly read: (fields: unknown) => Result<Value, Fault>;
}

export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): Result<v.InferOutput<Schema>, Fault> {
  const checked = v.safeParse(schema, data, { abortEarly: true });
  if (checked.success) return accept(checked.output);
  return refuse({ code: 'bad-field', field: v.getDotPath(checked.issues[0]) ?? '?' });
}

export function toText<Value>({ name, version, write }: Format<Value>, value: Value): string {
  return JSON.stringify({ format: name, version, ...write(value) });
}

const Envelope = v.object({ format: v.string(), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function fromText<Value>(format: Format<Value>, text: string): Result<Value, Fault> {
  if (text.trim() === '') return refuse({ code: 'empty' });
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return refuse({ code: text.trimStart().startsWith('{') ? 'cut-short' : 'not-ours' });
  }
  if (!v.is(Envelope, data) || data.format !== format.name) return refuse({ code: 'not-ours' });
  return data.version > format.version ? refuse({ code: 'newer', version: data.version }) : format.read(data);
}
