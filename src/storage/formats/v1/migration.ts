import { effect } from '@preact/signals-core';
import * as v from 'valibot';
import { accept } from '../../../engine/result.ts';
import type { Contents } from '../../backup/contents-summary.ts';
import { type DocumentStore, type Edit, edit, parse } from '../../document-store.ts';
import type { DocumentRef } from '../../keys.ts';
import { checking } from '../envelope.ts';
import { V1_DOCUMENTS } from './documents.ts';
import { fingerprintOf } from './records.ts';

/** For each version 1 key, the fingerprint of the text that was last migrated from it. */
const MIGRATED: DocumentRef<Readonly<Record<string, string>>> = {
  key: 'folded',
  format: {
    name: 'miniflota-folded',
    version: 1,
    write: (marks) => ({ marks }),
    read: checking(v.object({ marks: v.record(v.string(), v.string()) }), ({ marks }) => accept(marks)),
  },
};

/** Marks the carried-over totals with fingerprints. A merge takes totals that share one as the same device's. */
function withFingerprints(contents: Contents, added: readonly string[]): Contents {
  const { records } = contents;
  if (records.carryovers.length === 0) return contents;
  const carryovers = records.carryovers.map((each) => ({
    ...each,
    fingerprints: [...each.fingerprints, ...added],
  }));
  return { ...contents, records: { ...records, carryovers } };
}

/**
 * Merges the version 1 documents into today's, and leaves them in storage. A document is merged again only if its
 * text has changed since, so a game that the player has discarded does not come back.
 */
export function migrateV1(store: DocumentStore, editsToMerge: (contents: Contents) => Edit[]): void {
  for (const [key, format] of V1_DOCUMENTS) {
    const text = store.texts.peek()[key];
    if (text === undefined) continue;
    const fingerprint = fingerprintOf(text);
    const lastMigrated = (): string | undefined => store.read(MIGRATED)?.[key];
    const previous = lastMigrated();
    if (previous === fingerprint) continue;

    const { value, unreadable, isNewer } = parse(format, text);
    const fingerprints = previous ? [fingerprint, previous] : [fingerprint];
    const merging = value ? editsToMerge(withFingerprints(value, fingerprints)) : [];
    // While storage is full these edits stay pending, and another tab may finish the migration first.
    const edits = merging.map(({ ref, change }) =>
      edit(ref, (stored) => (lastMigrated() === fingerprint ? stored : change(stored))),
    );
    store.write(...edits);
    if (isNewer) store.hasNewerData.value = true;
    if (isNewer || store.copyUnreadable(key, unreadable) !== null) continue;
    // The next start skips a key that has its fingerprint, so store that only after the edits are stored.
    effect(function () {
      if (store.pending.value.some((each) => edits.includes(each))) return;
      this.dispose();
      store.write(edit(MIGRATED, (all) => ({ ...all, [key]: fingerprint })));
    });
  }
}
