import type { JSX } from 'preact';
import { formatDate, words } from '../../i18n/words.ts';
import { bandOf, type Day } from './calendar.ts';

export function describeDay({ date, result, isToday }: Day): string {
  const { almanac, results } = words.value;
  const state = !result
    ? almanac.unplayed
    : result.overPar === null
      ? almanac.played
      : results.verdict(-result.overPar);
  const remarks = [
    isToday && almanac.today,
    result?.isLate && almanac.late,
    result?.isAssisted && results.assisted,
  ];
  return `${[formatDate(date), ...remarks].filter(Boolean).join(', ')}: ${state}`;
}

/** A day's result as in golf: its shots over or under par, with an asterisk if it took a hint. */
export function DayMark({ day: { result } }: { readonly day: Day }): JSX.Element {
  const over = result?.overPar;
  if (over === undefined) return <b class="day-mark" />;
  const figure = over === null ? '•' : over === 0 ? '=' : `${over > 0 ? '+' : '−'}${Math.abs(over)}`;
  const looks = [
    `in-band-${bandOf(over ?? 1)}`,
    result?.isLate && 'is-late',
    result?.isAssisted && 'is-assisted',
  ];
  return <b class={`day-mark ${looks.filter(Boolean).join(' ')}`}>{figure}</b>;
}
