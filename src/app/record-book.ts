import { computed, type ReadonlySignal } from '@preact/signals-core';
import { findMode, MODES } from '../modes/index.ts';
import { describeEntry, figuresOf, nameOfCategory, nameOfEntry } from '../shell/games/describe-game.ts';
import type { Launcher } from '../shell/games/launcher.ts';
import { standingsIn } from '../shell/records/results.ts';
import type { Profile } from '../storage/profile.ts';
import { modeIn } from '../storage/results/entry.ts';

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
