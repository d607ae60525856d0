import { computed, type ReadonlySignal } from '@preact/signals-core';
import { describeEntry, figuresOf, nameOfCategory, nameOfEntry } from '../modes/describe.ts';
import { findMode, MODES } from '../modes/index.ts';
import { standingsIn } from '../modes/results.ts';
import { modeIn } from '../profile/entry.ts';
import type { Profile } from '../profile/profile.ts';
import type { Launcher } from './launcher.ts';

/** The Records page, in words. */
export interface RecordBook {
  readonly remarks: readonly string[];
  readonly standings: readonly {
    readonly name: string;
    readonly figures: readonly (readonly [string, string])[];
  }[];
  /** The games that can still be reviewed, newest first. */
  readonly games: readonly { readonly id: string; readonly name: string; readonly about: string }[];
  readonly review: (id: string) => void;
}

export function recordBookOf({ records, games }: Profile, launcher: Launcher): ReadonlySignal<RecordBook> {
  return computed(() => {
    const entries = records.value.ledger.entries;
    const stored = new Set(games.ids.value);
    return {
      remarks: MODES.flatMap((mode) => mode.remark?.(launcher) ?? []),
      standings: standingsIn(records.value)
        .map((standing) => ({ name: nameOfCategory(standing.category), figures: figuresOf(standing) }))
        .filter(({ figures }) => figures.length > 0),
      games: entries
        .filter(({ id, category }) => stored.has(id) && findMode(modeIn(category)))
        .reverse()
        .map((entry) => ({
          id: entry.id,
          name: nameOfEntry(entry),
          about: describeEntry(entry),
        })),
      review: (id) => launcher.resume(id, 'review'),
    };
  });
}
