import * as v from 'valibot';
import { accept } from '../../engine/result.ts';
import { Ledger } from '../results/ledger.ts';
import { HidingPlaces } from '../results/past-fleets.ts';
import type { Records } from '../results/records.ts';
import { check, type Format, readEach, readPart } from './envelope.ts';
import { Count, STANDING_FIGURES, Unread } from './fields.ts';

const Carryover = v.object({
  marks: v.array(v.string()),
  ids: v.array(v.string()),
  standings: v.array(v.object({ category: v.string(), ...STANDING_FIGURES })),
  longestDailyStreak: Count,
});

const Fields = v.object({
  ledger: v.string(),
  carryovers: v.optional(v.unknown()),
  hidingPlaces: v.optional(v.unknown()),
});

export const RECORDS_FORMAT: Format<Records> = {
  name: 'miniflota-records',
  version: 2,
  write: (records) => ({ ...records, ledger: records.ledger.text }),
  read: (fields, { damages }) => {
    const checked = check(Fields, fields);
    if (!checked.ok) return checked;
    const { carryovers, hidingPlaces } = checked.value;
    const { ledger, badRows } = Ledger.read(checked.value.ledger);
    for (const text of badRows) damages.push({ text, fault: { code: 'bad-field', field: 'ledger' } });
    return accept({
      ledger,
      carryovers: readEach(readPart(Unread, carryovers, damages) ?? [], damages, (carryover) =>
        check(Carryover, carryover),
      ),
      hidingPlaces: readPart(HidingPlaces, hidingPlaces, damages) ?? {},
    });
  },
};
