import { batch, signal } from '@preact/signals-core';
import { dequal } from 'dequal/lite';
import { type FormatReader, fromText, toText } from './formats/envelope.ts';
import type { ReadError, UnreadablePart } from './formats/read-errors.ts';
import type { DocumentRef } from './keys.ts';
import { type Write, writesToCopyUnreadable } from './unreadable-data.ts';

/** Other apps may share the origin, so every key has this prefix. */
export const KEY_PREFIX = 'miniflota:';

type StorageProblem = 'blocked' | 'full';
/** `newer` means that a newer release wrote the document. */
export type WriteFailure = StorageProblem | 'newer';

/** A change to a document. `change` gets the value that is stored at the time of writing, or null if none is. */
export interface Edit {
  readonly ref: DocumentRef<unknown>;
  readonly change: (stored: unknown) => unknown;
}

export function edit<Value>(ref: DocumentRef<Value>, change: (stored: Value | null) => Value | null): Edit {
  return { ref, change } as Edit;
}

interface Parsed<Value> {
  readonly text: string;
  readonly value: Value | null;
  readonly unreadable: readonly UnreadablePart[];
  readonly isNewer: boolean;
}

export function parse<Value>(format: FormatReader<Value>, text: string): Parsed<Value> {
  const unreadable: UnreadablePart[] = [];
  const result = fromText(format, text, unreadable);
  if (result.ok) return { text, value: result.value, unreadable, isNewer: false };
  const isNewer = result.refusal.code === 'newer';
  return { text, value: null, unreadable: isNewer ? [] : [{ text, error: result.refusal }], isNewer };
}

/**
 * The browser's storage as signals. No method throws. An edit that storage refuses stays pending, and is later
 * applied to whatever is stored by then, so it never overwrites another tab's work. Unreadable data is copied
 * before its key is written to. A document from a newer release is never written to.
 */
export class DocumentStore {
  readonly problem = signal<StorageProblem | null>(null);
  /** Why the latest unreadable data could not be read. */
  readonly error = signal<ReadError | null>(null);
  readonly hasNewerData = signal(false);
  /** What storage held when it was last read, by key. */
  readonly texts = signal<Readonly<Record<string, string>>>({});
  readonly pending = signal<readonly Edit[]>([]);
  /** Unreadable data that there was no room to copy, by key. It stays under that key. */
  readonly uncopied = signal<Readonly<Record<string, string>>>({});
  private readonly parsed = new Map<string, Parsed<unknown>>();

  /** `storage` is a function because even reading `window.localStorage` can throw. */
  constructor(private readonly storage: () => Storage) {}

  read<Value>(ref: DocumentRef<Value>): Value | null {
    return this.valueAfter(ref as DocumentRef<unknown>, this.pending.value) as Value | null;
  }

  /** The keys that start with `prefix`, without it. Pending edits count as made. */
  idsUnder(prefix: string): string[] {
    const edited = new Map(this.pending.value.map(({ ref }) => [ref.key, ref]));
    return [...new Set([...Object.keys(this.texts.value), ...edited.keys()])].flatMap((key) => {
      const ref = edited.get(key);
      return key.startsWith(prefix) && (!ref || this.read(ref) !== null) ? [key.slice(prefix.length)] : [];
    });
  }

  isPending({ key }: { readonly key: string }): boolean {
    return this.pending.value.some(({ ref }) => ref.key === key);
  }

  /** Reads the storage again, and writes nothing. */
  refresh(): void {
    const problem = this.attempt((storage) => {
      const texts: Record<string, string> = {};
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index) ?? '';
        if (key.startsWith(KEY_PREFIX)) texts[key.slice(KEY_PREFIX.length)] = storage.getItem(key) ?? '';
      }
      for (const key of this.parsed.keys()) if (!(key in texts)) this.parsed.delete(key);
      if (!dequal(texts, this.texts.peek())) this.texts.value = texts;
    });
    if (problem) this.problem.value = problem;
  }

  /** Applies edits. Any that storage refuses stay pending, and `read` shows their result meanwhile. */
  write(...edits: readonly Edit[]): void {
    this.flush([...this.pending.peek(), ...edits], edits);
  }

  retry(): void {
    this.flush(this.pending.peek(), this.pending.peek());
  }

  /** Stores all of these edits or none, and returns the reason for a failure. */
  transact(edits: readonly Edit[]): WriteFailure | null {
    return batch(() => {
      const keys = new Set(edits.map(({ ref }) => ref.key));
      const earlier = this.pending.peek().filter(({ ref }) => keys.has(ref.key));
      const failure = this.commit([...earlier, ...edits]);
      if (!failure && earlier.length > 0)
        this.setPending(this.pending.peek().filter((each) => !earlier.includes(each)));
      return failure;
    });
  }

  /** Drops the cached value of a document that is unlikely to be read again. */
  evict({ key }: { readonly key: string }): void {
    this.parsed.delete(key);
  }

  /** Reports a document that is newer or partly unreadable, and rewrites it without the unreadable parts. */
  inspect<Value>(ref: DocumentRef<Value>): void {
    const { unreadable = [], isNewer } = this.parsedOf(ref) ?? {};
    if (isNewer) this.hasNewerData.value = true;
    if (unreadable.length > 0 && !this.isPending(ref)) this.write(edit(ref, (readable) => readable));
  }

  /** Reports unreadable data and stores a copy of it. Returns the problem if the copy could not be stored. */
  copyUnreadable(source: string, unreadable: readonly UnreadablePart[]): StorageProblem | null {
    if (!unreadable[0]) return null;
    if (!dequal(this.error.peek(), unreadable[0].error)) this.error.value = unreadable[0].error;
    const text = unreadable.map((part) => part.text).join('\n');
    const problem = this.writeAll(writesToCopyUnreadable(this.texts.peek(), source, text));
    const { [source]: _, ...others } = this.uncopied.peek();
    this.uncopied.value = problem ? { ...others, [source]: text } : others;
    return problem;
  }

  /** For each document that `due` changes, stores its edits from `all`. All other edits become pending. */
  private flush(all: readonly Edit[], due: readonly Edit[]): void {
    batch(() => {
      let remaining = all;
      for (const key of new Set(due.map(({ ref }) => ref.key))) {
        const failure = this.commit(all.filter(({ ref }) => ref.key === key));
        if (!failure) remaining = remaining.filter(({ ref }) => ref.key !== key);
        else if (failure !== 'newer') this.problem.value = failure;
      }
      if (due.length > 0) this.setPending(remaining);
    });
  }

  private setPending(edits: readonly Edit[]): void {
    this.pending.value = edits;
    if (edits.length === 0) this.problem.value = null;
  }

  private parsedOf<Value>({ key, format }: DocumentRef<Value>): Parsed<Value> | undefined {
    const text = this.texts.value[key];
    if (text === undefined) return undefined;
    const cached = this.parsed.get(key) as Parsed<Value> | undefined;
    const parsed = cached?.text === text ? cached : parse(format, text);
    this.parsed.set(key, parsed);
    return parsed;
  }

  private valueAfter(ref: DocumentRef<unknown>, edits: readonly Edit[]): unknown {
    const own = edits.filter((each) => each.ref.key === ref.key);
    return own.reduce<unknown>((value, { change }) => change(value), this.parsedOf(ref)?.value ?? null);
  }

  private commit(edits: readonly Edit[]): WriteFailure | null {
    this.refresh();
    const refs = [...new Map(edits.map(({ ref }) => [ref.key, ref])).values()];
    if (refs.some((ref) => this.parsedOf(ref)?.isNewer)) {
      this.hasNewerData.value = true;
      return 'newer';
    }
    for (const ref of refs) {
      const problem = this.copyUnreadable(ref.key, this.parsedOf(ref)?.unreadable ?? []);
      if (problem) return problem;
    }
    const results = refs.map((ref) => {
      const value = this.valueAfter(ref, edits);
      return { key: ref.key, value, text: value === null ? null : toText(ref.format, value) };
    });
    const problem = this.writeAll(results.map(({ key, text }) => [key, text]));
    for (const { key, value, text } of problem ? [] : results)
      if (text !== null) this.parsed.set(key, { text, value, unreadable: [], isNewer: false });
    return problem;
  }

  /** Makes all writes, or undoes them. New keys go first and removals last, so a failure comes early. */
  private writeAll(writes: readonly Write[]): StorageProblem | null {
    const before = this.texts.peek();
    const rank = ([key, text]: Write): number =>
      text === null ? 3 : before[key] === undefined ? 0 : text.length > before[key].length ? 1 : 2;
    const changes = writes.filter(([key, text]) => text !== (before[key] ?? null));
    const undo: Write[] = [];
    const put = (storage: Storage, [key, text]: Write): void =>
      text === null ? storage.removeItem(KEY_PREFIX + key) : storage.setItem(KEY_PREFIX + key, text);

    const problem = this.attempt((storage) => {
      for (const write of changes.sort((one, other) => rank(one) - rank(other))) {
        put(storage, write);
        undo.unshift([write[0], before[write[0]] ?? null]);
      }
    });
    for (const write of problem ? undo : []) this.attempt((storage) => put(storage, write));
    this.refresh();
    return problem;
  }

  private attempt(action: (storage: Storage) => void): StorageProblem | null {
    try {
      action(this.storage());
      return null;
    } catch (error) {
      return error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }
}
