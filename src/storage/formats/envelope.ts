// Every document is a JSON object whose `format` and `version` fields, its envelope, say how to read the rest.
import * as v from 'valibot';
import { accept, type Result, refuse } from '../../engine/result.ts';
import type { ReadError, UnreadablePart } from './read-errors.ts';

/** A reader adds the parts that it cannot read to `unreadable`, and carries on with the others. */
export interface ReadContext {
  readonly version: number;
  readonly unreadable: UnreadablePart[];
}

/** Reads one kind of document, in every version up to `version`. */
export interface FormatReader<Value> {
  readonly name: string;
  readonly version: number;
  readonly read: (fields: unknown, context: ReadContext) => Result<Value, ReadError>;
}

export interface Format<Value> extends FormatReader<Value> {
  readonly write: (value: Value) => object;
}

export function check<Value>(
  schema: v.GenericSchema<unknown, Value>,
  data: unknown,
): Result<Value, ReadError> {
  const checked = v.safeParse(schema, data, { abortEarly: true });
  if (checked.success) return accept(checked.output);
  return refuse({ code: 'bad-field', field: v.getDotPath(checked.issues[0]) ?? '?' });
}

/** A reader that first checks the shape of its data. */
export function checking<Fields, Value>(
  schema: v.GenericSchema<unknown, Fields>,
  read: (fields: Fields, context: ReadContext) => Result<Value, ReadError>,
): FormatReader<Value>['read'] {
  return (data, context) => {
    const checked = check(schema, data);
    return checked.ok ? read(checked.value, context) : checked;
  };
}

/** The items that can be read. The others are added to `unreadable`. */
export function readEach<Value>(
  items: readonly unknown[],
  unreadable: UnreadablePart[],
  read: (item: unknown) => Result<Value, ReadError>,
): Value[] {
  return items.flatMap((item) => {
    const result = read(item);
    if (!result.ok) unreadable.push({ text: JSON.stringify(item ?? null), error: result.refusal });
    return result.ok ? [result.value] : [];
  });
}

/** One part of a document. If it has the wrong shape, it is added to `unreadable` instead. */
export function readPart<Value>(
  schema: v.GenericSchema<unknown, Value>,
  data: unknown,
  unreadable: UnreadablePart[],
): Value | undefined {
  return readEach([data ?? undefined], unreadable, (part) => check(schema, part))[0];
}

export function toData<Value>({ name, version, write }: Format<Value>, value: Value): object {
  return { format: name, version, ...write(value) };
}

export function toText<Value>(format: Format<Value>, value: Value): string {
  return JSON.stringify(toData(format, value));
}

const Envelope = v.object({ format: v.string(), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

function fromData<Value>(
  format: FormatReader<Value>,
  data: unknown,
  unreadable: UnreadablePart[],
): Result<Value, ReadError> {
  if (!v.is(Envelope, data) || data.format !== format.name) return refuse({ code: 'not-ours' });
  const { version } = data;
  return version > format.version
    ? refuse({ code: 'newer', version })
    : format.read(data, { version, unreadable });
}

export function readDocuments<Value>(
  format: FormatReader<Value>,
  documents: readonly unknown[],
  unreadable: UnreadablePart[],
): Value[] {
  return readEach(documents, unreadable, (data) => fromData(format, data, unreadable));
}

export function fromText<Value>(
  format: FormatReader<Value>,
  text: string,
  unreadable: UnreadablePart[] = [],
): Result<Value, ReadError> {
  if (text.trim() === '') return refuse({ code: 'empty' });
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return refuse({ code: text.trimStart().startsWith('{') ? 'cut-short' : 'not-ours' });
  }
  return fromData(format, data, unreadable);
}
