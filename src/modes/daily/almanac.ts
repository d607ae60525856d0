import { countedIds, type Records } from '../../profile/records.ts';
import type { Almanac, DayResult, Host } from '../mode.ts';
import { ARCHIVE_PREFIX, FIRST_DATE, ID_PREFIX } from './game.ts';
import { openDate } from './opening.ts';

/** By date. Where two merged devices have played one date both ways, the try on its day stands. */
export function resultsIn(records: Records): Map<string, DayResult> {
  const recorded = (prefix: string): [string, DayResult][] =>
    records.ledger
      .entriesStartingWith(prefix)
      .map(({ id, shots, par }) => [
        id.slice(prefix.length),
        { overPar: shots - par, isLate: prefix === ARCHIVE_PREFIX },
      ]);
  const counted = countedIds(records, ID_PREFIX).map((id): [string, DayResult] => [
    id.slice(ID_PREFIX.length),
    { overPar: null, isLate: false },
  ]);
  return new Map([...recorded(ARCHIVE_PREFIX), ...counted, ...recorded(ID_PREFIX)]);
}

export function almanacOf(host: Host): Almanac {
  return {
    firstDate: FIRST_DATE,
    today: host.today.value,
    results: resultsIn(host.records.value),
    play: (date) => openDate(host, date),
  };
}
