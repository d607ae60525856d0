import { effect } from '@preact/signals-core';
import * as v from 'valibot';
import { accept } from '../../../engine/result.ts';
import type { Contents } from '../../backup/contents.ts';
import type { Doc } from '../../keys.ts';
import { type Edit, edit, parse, type Store } from '../../store.ts';
import { check } from '../envelope.ts';
import { V1_DOCUMENTS } from './documents.ts';
import { markOf } from './records.ts';

/** For each version 1 key, the fingerprint of the text that was last migrated from it. */
const MIGRATED: Doc<Readonly<Record<string, string>>> = {
  key: 'folded',
  format: {
    name: 'miniflota-folded',
    version: 1,
    write: (marks) => ({ marks }),
    read: (fields) => {
      const checked = check(v.object({ marks: v.record(v.string(), v.string()) }), fields);
      return checked.ok ? accept(checked.value.marks) : checked;
    },
  },
};

/** Adds fingerprints to the carryover, if there is one. Carryovers that share a fingerprint are not added up. */
function withFingerprints(contents: Contents, added: readonly string[]): Contents {
  const { records } = contents;
  if (records.carryovers.length === 0) return contents;
  const carryovers = records.carryovers.map((each) => ({ ...each, marks: [...each.marks, ...added] }));
  return { ...contents, records: { ...records, carryovers } };
}

/**
 * Merges the version 1 documents into today's, and leaves them in storage. A document is merged again only if its
 * text has changed since, so a game that the player has discarded does not come back. Returns whether any was merged.
 */
export function migrateV1(store: Store, editsToMerge: (contents: Contents) => Edit[]): boolean {
  let hasMerged = false;
  for (const [key, format] of V1_DOCUMENTS) {
    const text = store.texts.peek()[key];
    if (text === undefined) continue;
    const fingerprint = markOf(text);
    const lastMigrated = (): string | undefined => store.read(MIGRATED)?.[key];
    const previous = lastMigrated();
    if (previous === fingerprint) continue;

    const { value, damages, isNewer } = parse(format, text);
    const merging = value
      ? editsToMerge(withFingerprints(value, previous ? [fingerprint, previous] : [fingerprint]))
      : [];
    // While storage is full these edits stay pending, and another tab may finish the migration first.
    const edits = merging.map(({ doc, change }) =>
      edit(doc, (stored) => (lastMigrated() === fingerprint ? stored : change(stored))),
    );
    store.write(...edits);
    hasMerged = true;
    if (isNewer) store.hasNewerData.value = true;
    if (isNewer || store.setAside(key, damages)) continue;
    // Store the fingerprint as soon as no edit is pending, and no sooner, or the next start would skip lost data.
    effect(function () {
      if (store.unsaved.value.some((each) => edits.includes(each))) return;
      this.dispose();
      store.write(edit(MIGRATED, (all) => ({ ...all, [key]: fingerprint })));
    });
  }
  return hasMerged;
}
