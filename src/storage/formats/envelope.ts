import * as v from 'valibot';
import { accept, type Result, refuse } from '../../engine/result.ts';
import type { Damage, Fault } from './faults.ts';

/** One document being read. It collects the entries that are left out, so that they spoil no others. */
export interface Reading {
  readonly version: number;
  readonly damages: Damage[];
}

/** A kind of versioned JSON document. The reader takes every version up to its own. */
export interface Readable<Value> {
  readonly name: string;
  readonly version: number;
  readonly read: (fields: unknown, reading: Reading) => Result<Value, Fault>;
}

export interface Format<Value> extends Readable<Value> {
  readonly write: (value: Value) => object;
}

export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): Result<v.InferOutput<Schema>, Fault> {
  const checked = v.safeParse(schema, data, { abortEarly: true });
  if (checked.success) return accept(checked.output);
  return refuse({ code: 'bad-field', field: v.getDotPath(checked.issues[0]) ?? '?' });
}

/** The entries that can be read. The others join `damages`. */
export function readEach<Value>(
  entries: readonly unknown[],
  damages: Damage[],
  read: (entry: unknown) => Result<Value, Fault>,
): Value[] {
  const values: Value[] = [];
  for (const entry of entries) {
    const result = read(entry);
    if (result.ok) values.push(result.value);
    else damages.push({ text: JSON.stringify(entry ?? null), fault: result.refusal });
  }
  return values;
}

/** One part of a document, or nothing if it has the wrong shape. Then it joins `damages`. */
export function readPart<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  damages: Damage[],
): v.InferOutput<Schema> | undefined {
  return readEach([data ?? undefined], damages, (part) => check(schema, part))[0];
}

export function toData<Value>({ name, version, write }: Format<Value>, value: Value): object {
  return { format: name, version, ...write(value) };
}

export function toText<Value>(format: Format<Value>, value: Value): string {
  return JSON.stringify(toData(format, value));
}

const Envelope = v.object({ format: v.string(), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function fromData<Value>(
  format: Readable<Value>,
  data: unknown,
  damages: Damage[],
): Result<Value, Fault> {
  if (!v.is(Envelope, data) || data.format !== format.name) return refuse({ code: 'not-ours' });
  const { version } = data;
  return version > format.version
    ? refuse({ code: 'newer', version })
    : format.read(data, { version, damages });
}

export function fromText<Value>(
  format: Readable<Value>,
  text: string,
  damages: Damage[] = [],
): Result<Value, Fault> {
  if (text.trim() === '') return refuse({ code: 'empty' });
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return refuse({ code: text.trimStart().startsWith('{') ? 'cut-short' : 'not-ours' });
  }
  return fromData(format, data, damages);
}
