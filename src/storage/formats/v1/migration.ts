import * as v from 'valibot';
import { accept } from '../../../engine/result.ts';
import type { Contents } from '../../backup/contents.ts';
import type { Doc } from '../../keys.ts';
import { edit, parse, type Store } from '../../store.ts';
import { check } from '../envelope.ts';
import { V1_DOCUMENTS } from './documents.ts';
import { markOf } from './records.ts';

type Marks = Readonly<Record<string, string>>;

/** By key, the fingerprint of the version 1 document that was last folded in. */
const FOLDED: Doc<Marks> = {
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

/** Successive records under one key are one device's, however many games came between. */
function marked(contents: Contents, marks: readonly string[]): Contents {
  const { records } = contents;
  if (records.carryovers.length === 0) return contents;
  const carryovers = records.carryovers.map((each) => ({ ...each, marks: [...each.marks, ...marks] }));
  return { ...contents, records: { ...records, carryovers } };
}

/**
 * Folds in what version 1 stores, each time that it changes. Its documents are left in place: a tab that still
 * runs that release would only write them again.
 */
export class EarlierRelease {
  private readonly seen = new Map<string, string>();
  private unnoted: Marks = {};

  constructor(
    private readonly store: Store,
    private readonly merge: (contents: Contents) => void,
  ) {}

  foldIn(): void {
    const { store } = this;
    for (const [key, format] of V1_DOCUMENTS) {
      const text = store.texts.peek()[key];
      if (text === undefined || text === this.seen.get(key)) continue;
      this.seen.set(key, text);
      const [mark, last] = [markOf(text), this.unnoted[key] ?? store.read(FOLDED)?.[key]];
      if (mark === last) continue;
      const { value, damages, isNewer } = parse(format, text);
      if (value) this.merge(marked(value, last ? [mark, last] : [mark]));
      if (isNewer) store.hasNewerData.value = true;
      else if (!store.setAside(key, damages)) this.unnoted = { ...this.unnoted, [key]: mark };
    }
    this.note();
  }

  /** A document counts as folded in only once all that came of it is stored. */
  private note(): void {
    const { store, unnoted } = this;
    if (Object.keys(unnoted).length === 0 || store.unsaved.peek().length > 0) return;
    if (!store.transact([edit(FOLDED, (marks) => ({ ...marks, ...unnoted }))])) this.unnoted = {};
  }
}
