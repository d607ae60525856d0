import { batch, signal } from '@preact/signals-core';
import { dequal } from 'dequal/lite';
import { fromText, type Readable, toText } from './formats/envelope.ts';
import type { Damage, Fault } from './formats/faults.ts';
import type { Doc } from './keys.ts';
import { writesToSetAside } from './unreadable-data.ts';

/** Other games may share the origin. */
export const KEY_PREFIX = 'miniflota:';

export type StorageProblem = 'blocked' | 'full';

/** A change to a document, as a function of what is stored at the moment of writing. Null is no document. */
export interface Edit {
  readonly doc: Doc<unknown>;
  readonly change: (stored: unknown) => unknown;
}

export function edit<Value>(doc: Doc<Value>, change: (stored: Value | null) => Value | null): Edit {
  return { doc, change } as Edit;
}

export interface Parsed<Value> {
  readonly text: string;
  readonly value: Value | null;
  readonly damages: readonly Damage[];
  readonly isNewer: boolean;
}

export function parse<Value>(format: Readable<Value>, text: string): Parsed<Value> {
  const damages: Damage[] = [];
  const result = fromText(format, text, damages);
  if (result.ok) return { text, value: result.value, damages, isNewer: false };
  const isNewer = result.refusal.code === 'newer';
  return { text, value: null, damages: isNewer ? [] : [{ text, fault: result.refusal }], isNewer };
}

type Write = readonly [key: string, text: string | null];

/**
 * The browser's storage as reactive state. Nothing throws. An edit that storage refuses is kept and made again
 * on whatever is stored by then, so it never writes over another tab's work. Unreadable data is set aside before
 * its key is written to, and a newer release's is never written to.
 */
export class Store {
  readonly problem = signal<StorageProblem | null>(null);
  /** The latest reason for setting something aside. */
  readonly fault = signal<Fault | null>(null);
  readonly hasNewerData = signal(false);
  /** By key, what storage held when it was last read. */
  readonly texts = signal<Readonly<Record<string, string>>>({});
  readonly unsaved = signal<readonly Edit[]>([]);
  /** By its key, damage that there was no room to copy. It stays where it is. */
  readonly uncopied = signal<Readonly<Record<string, string>>>({});
  private readonly parsed = new Map<string, Parsed<unknown>>();

  /** Merely asking for the storage can throw. */
  constructor(private readonly storage: () => Storage) {}

  read<Value>(doc: Doc<Value>): Value | null {
    const edits = this.unsaved.value.filter((each) => each.doc.key === doc.key);
    return this.valueAfter(doc as Doc<unknown>, edits) as Value | null;
  }

  keys(prefix: string): string[] {
    const edited = new Map(this.unsaved.value.map(({ doc }) => [doc.key, doc]));
    return [...new Set([...Object.keys(this.texts.value), ...edited.keys()])].filter((key) => {
      const doc = edited.get(key);
      return key.startsWith(prefix) && (!doc || this.read(doc) !== null);
    });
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

  /** Makes these edits. What does not fit holds in memory meanwhile. */
  write(...edits: readonly Edit[]): void {
    this.flush([...this.unsaved.peek(), ...edits], edits);
  }

  retry(): void {
    this.flush(this.unsaved.peek(), this.unsaved.peek());
  }

  /** Makes all of these edits or none, and tells why not. */
  transact(edits: readonly Edit[]): StorageProblem | 'newer' | null {
    return batch(() => {
      const keys = new Set(edits.map(({ doc }) => doc.key));
      const earlier = this.unsaved.peek().filter(({ doc }) => keys.has(doc.key));
      const failure = this.commit([...earlier, ...edits]);
      if (!failure && earlier.length > 0)
        this.leaveUnsaved(this.unsaved.peek().filter((each) => !earlier.includes(each)));
      return failure;
    });
  }

  /** Frees what was made of a document that is unlikely to be read again. */
  release({ key }: { readonly key: string }): void {
    this.parsed.delete(key);
  }

  /** Reports a document that is newer or damaged, and moves the damage out of it. */
  inspect<Value>(doc: Doc<Value>): void {
    const { damages = [], isNewer } = this.parsedOf(doc) ?? {};
    if (isNewer) this.hasNewerData.value = true;
    const isInHand = this.unsaved.peek().some((each) => each.doc.key === doc.key);
    if (damages.length > 0 && !isInHand) this.write(edit(doc, (readable) => readable));
  }

  /** Keeps a copy of what could not be read, and reports it. Tells why there is no copy, if there is none. */
  setAside(source: string, damages: readonly Damage[]): StorageProblem | null {
    if (!damages[0]) return null;
    if (!dequal(this.fault.peek(), damages[0].fault)) this.fault.value = damages[0].fault;
    const text = damages.map((damage) => damage.text).join('\n');
    const problem = this.putAll(writesToSetAside(this.texts.peek(), source, text));
    const { [source]: _, ...others } = this.uncopied.peek();
    this.uncopied.value = problem ? { ...others, [source]: text } : others;
    return problem;
  }

  /** Of `all` the edits, makes those to the documents that `due` touches, and leaves the rest unsaved. */
  private flush(all: readonly Edit[], due: readonly Edit[]): void {
    batch(() => {
      let left = all;
      for (const key of new Set(due.map(({ doc }) => doc.key))) {
        const failure = this.commit(all.filter(({ doc }) => doc.key === key));
        if (!failure) left = left.filter(({ doc }) => doc.key !== key);
        else if (failure !== 'newer') this.problem.value = failure;
      }
      if (due.length > 0) this.leaveUnsaved(left);
    });
  }

  private leaveUnsaved(edits: readonly Edit[]): void {
    this.unsaved.value = edits;
    if (edits.length === 0) this.problem.value = null;
  }

  private parsedOf<Value>({ key, format }: Doc<Value>): Parsed<Value> | undefined {
    const text = this.texts.value[key];
    if (text === undefined) return undefined;
    const known = this.parsed.get(key) as Parsed<Value> | undefined;
    const parsed = known?.text === text ? known : parse(format, text);
    this.parsed.set(key, parsed);
    return parsed;
  }

  private valueAfter(doc: Doc<unknown>, edits: readonly Edit[]): unknown {
    return edits.reduce<unknown>((value, { change }) => change(value), this.parsedOf(doc)?.value ?? null);
  }

  private commit(edits: readonly Edit[]): StorageProblem | 'newer' | null {
    this.refresh();
    const docs = [...new Map(edits.map(({ doc }) => [doc.key, doc])).values()];
    if (docs.some((doc) => this.parsedOf(doc)?.isNewer)) {
      this.hasNewerData.value = true;
      return 'newer';
    }
    for (const doc of docs) {
      const problem = this.setAside(doc.key, this.parsedOf(doc)?.damages ?? []);
      if (problem) return problem;
    }
    const results = docs.map((doc) => {
      const value = this.valueAfter(
        doc,
        edits.filter((each) => each.doc.key === doc.key),
      );
      return { key: doc.key, value, text: value === null ? null : toText(doc.format, value) };
    });
    const problem = this.putAll(results.map(({ key, text }) => [key, text]));
    for (const { key, value, text } of problem ? [] : results)
      if (text !== null) this.parsed.set(key, { text, value, damages: [], isNewer: false });
    return problem;
  }

  /** New keys go first and removals last, so that what is most likely to fail comes while all is easily undone. */
  private putAll(writes: readonly Write[]): StorageProblem | null {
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
