// The daily table. A result belongs to its puzzle's date, so members in any time zone are compared on the same fleet.
import { sum } from '../../src/engine/sum.ts';
import type { DailyTable, Person } from '../../src/protocol/room-replies.ts';
import type { DailyResult } from '../store/daily-queries.ts';
import { withPlaces } from './places.ts';

/** Each shot under or over par is one point more or less. A finished puzzle always earns at least one. */
const POINTS_AT_PAR = 10;
const WEEK = 7;

type People = ReadonlyMap<number, Person>;

/** Day 0, the first of January 1970, was a Thursday. */
const mondayOf = (day: number): number => day - ((day + 3) % WEEK);

/** The first day that the table of a day shows anything of. */
export const firstDayOfTable = (day: number): number => mondayOf(day) - WEEK;

const isRanked = ({ is_hinted, is_late }: DailyResult): boolean => !is_hinted && !is_late;

function weekFrom(monday: number, results: readonly DailyResult[], people: People): DailyTable['week'] {
  const counted = results.filter((result) => isRanked(result) && mondayOf(result.day) === monday);
  const rows = [...people.values()].flatMap((person) => {
    const own = counted.filter(({ member_id }) => member_id === person.id);
    const points = sum(own.map(({ shots, par }) => Math.max(1, POINTS_AT_PAR + par - shots)));
    return own.length > 0 ? { ...person, points, days: own.length } : [];
  });
  return withPlaces(rows, ({ points }) => [-points]);
}

export function dailyTableOf(
  day: number,
  results: readonly DailyResult[],
  people: People,
): Omit<DailyTable, 'par'> {
  const today = withPlaces(
    results.filter((result) => result.day === day),
    (result) => [Number(!isRanked(result)), result.shots],
  ).flatMap((result) => {
    const { member_id, place, shots, is_hinted, is_late } = result;
    const person = people.get(member_id);
    const marks = { isHinted: is_hinted === 1, isLate: is_late === 1 };
    return person ? { ...person, ...marks, shots, place: isRanked(result) ? place : null } : [];
  });
  return {
    today,
    week: weekFrom(mondayOf(day), results, people),
    lastWeeksWinners: weekFrom(firstDayOfTable(day), results, people).filter(({ place }) => place === 1),
  };
}
