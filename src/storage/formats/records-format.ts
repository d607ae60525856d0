import * as v from 'valibot';
import { accept } from '../../engine/result.ts';
import { Ledger } from '../results/ledger.ts';
import { PastFleets } from '../results/past-fleets.ts';
import type { Records } from '../results/stored-results.ts';
import { check, checking, type Format, readEach, readPart } from './envelope.ts';
import { Count, STANDING_FIELDS, UnknownList } from './fields.ts';

const StoredCarryover = v.object({
  marks: v.array(v.string()),
  ids: v.array(v.string()),
  standings: v.array(v.object({ category: v.string(), ...STANDING_FIELDS })),
  longestDailyStreak: Count,
});

const Fields = v.object({
  ledger: v.string(),
  carryovers: v.optional(v.unknown()),
  hidingPlaces: v.optional(v.unknown()),
});

/** `fingerprints` is stored as `marks`, and `pastFleets` as `hidingPlaces`. */
export const RECORDS_FORMAT: Format<Records> = {
  name: 'miniflota-records',
  version: 2,
  write: (records) => ({
    ledger: records.ledger.text,
    carryovers: records.carryovers.map(({ fingerprints, ...rest }) => ({ marks: fingerprints, ...rest })),
    hidingPlaces: records.pastFleets,
  }),
  read: checking(Fields, (fields, { unreadable }) => {
    const { ledger, badRows } = Ledger.read(fields.ledger);
    for (const text of badRows) unreadable.push({ text, error: { code: 'bad-field', field: 'ledger' } });
    const listed = readPart(UnknownList, fields.carryovers, unreadable) ?? [];
    const carryovers = readEach(listed, unreadable, (data) => check(StoredCarryover, data));
    return accept({
      ledger,
      carryovers: carryovers.map(({ marks, ...rest }) => ({ fingerprints: marks, ...rest })),
      pastFleets: readPart(PastFleets, fields.hidingPlaces, unreadable) ?? {},
    });
  }),
};
