import { signal } from '@preact/signals-core';
import { hashText } from '../engine/random.ts';
import { type Format, fromText, toText } from './envelope.ts';
import type { Fault } from './faults.ts';

/** Other games may share the origin. */
export const KEY_PREFIX = 'miniflota:';
const SET_ASIDE = 'unreadable:';

export type Trouble = 'blocked' | 'full';

/**
 * The browser's storage, made safe: nothing throws, what cannot be written is held in memory for the visit,
 * and what cannot be read is set aside instead of being written over.
 */
export class Shelf {
  readonly trouble = signal<Trouble | null>(null);
  /** The latest reason for setting something aside. */
  readonly fault = signal<Fault | null>(null);
  /** Counts changes, so that whatever shows stored data can follow it. */
  readonly revision = signal(0);

  /** By key, what storage would not take. Null is a removal. */
  private readonly unsaved = new Map<string, string | null>();
  /** Keys whose unreadable contents found no room elsewhere, and so must stay as they are. */
  private readonly protectedKeys = new Set<string>();
  private readonly parsed = new Map<string, { text: string; value: unknown }>();

  /** Merely asking for the storage can throw. */
  constructor(private readonly storage: () => Storage) {}

  read<Value>(key: string, format: Format<Value>): Value | null {
    const text = this.textOf(key);
    if (text === null) return null;
    const known = this.parsed.get(key);
    if (known?.text === text) return known.value as Value;
    const result = fromText(format, text);
    if (!result.ok) this.setAside(key, text, result.refusal);
    const value = result.ok ? result.value : null;
    this.parsed.set(key, { text, value });
    return value;
  }

  /** Tells whether the value will outlast this visit. */
  write<Value>(key: string, format: Format<Value>, value: Value): boolean {
    this.read(key, format);
    const text = toText(format, value);
    this.parsed.set(key, { text, value });
    return this.store(key, text);
  }

  remove(key: string): void {
    this.store(key, null);
  }

  /** Takes back a write that storage refused. */
  revert(key: string): void {
    this.unsaved.delete(key);
    this.noteChange();
  }

  noteChange(): void {
    this.revision.value = this.revision.peek() + 1;
  }

  /** Everything that has been set aside, by key. */
  unreadable(): Record<string, string> {
    const found = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
        .filter(
          (key) =>
            key.startsWith(KEY_PREFIX + SET_ASIDE) || this.protectedKeys.has(key.slice(KEY_PREFIX.length)),
        )
        .map((key) => [key, storage.getItem(key) ?? '']),
    );
    return Object.fromEntries(found ?? []);
  }

  private textOf(key: string): string | null {
    if (this.unsaved.has(key)) return this.unsaved.get(key) ?? null;
    return this.attempt((storage) => storage.getItem(KEY_PREFIX + key)) ?? null;
  }

  private store(key: string, text: string | null): boolean {
    const isStored = !this.protectedKeys.has(key) && this.put(key, text);
    if (isStored) this.unsaved.delete(key);
    else this.unsaved.set(key, text);
    if (isStored && this.unsaved.size === 0) this.trouble.value = null;
    this.noteChange();
    return isStored;
  }

  private put(key: string, text: string | null): boolean {
    const done = this.attempt((storage) => {
      if (text === null) storage.removeItem(KEY_PREFIX + key);
      else storage.setItem(KEY_PREFIX + key, text);
      return true;
    });
    return done ?? false;
  }

  private setAside(key: string, text: string, fault: Fault): void {
    const copy = `${SET_ASIDE}${key}:${(hashText(text) >>> 0).toString(36)}`;
    const wasReported = this.textOf(copy) === text;
    if (!wasReported && !this.put(copy, text)) this.protectedKeys.add(key);
    // Damage is cleared away on the next visit. A newer release's data stays, since that release may be using it.
    if (wasReported && fault.code !== 'newer') this.put(key, null);
    this.fault.value = fault;
  }

  private attempt<Value>(action: (storage: Storage) => Value): Value | undefined {
    try {
      return action(this.storage());
    } catch (error) {
      this.trouble.value = error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
      return undefined;
    }
  }
}
