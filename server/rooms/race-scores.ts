// A race's places and points. They are worked out from its hunts and never stored, so no round can count twice.
import { range } from '../../src/engine/board/cells.ts';
import { sum } from '../../src/engine/sum.ts';
import { withPlaces } from './places.ts';
import { type Hunt, type Race, rulesOf } from './race.ts';

/** A round's last place earns 1 point, and each place above it 1 more. The winner gets these on top. */
const WINNERS_BONUS = 2;
/** Sorts after any real number of turns, and after any real place. */
const LAST = 1_000_000;

export interface RoundScore {
  readonly racerId: number;
  readonly place: number;
  readonly points: number;
  readonly turns: number;
  readonly hits: number;
  readonly sunk: number;
  /** The time of the latest hit. */
  readonly ms: number;
}

export interface RaceScore {
  readonly racerId: number;
  readonly place: number;
  readonly formerPlace: number;
  readonly points: number;
  readonly round: RoundScore | undefined;
}

/**
 * Ranks a round's hunts as they stand `untilMs` after its start. Those who have finished come first, by turns, and
 * the others follow by ship cells found. Time breaks ties.
 */
export function scoreRound(
  race: Race,
  hunts: readonly Hunt[],
  untilMs = Number.POSITIVE_INFINITY,
): RoundScore[] {
  const ships = rulesOf(race).fleet.length;
  const progress = hunts
    .map(({ racerId, turns: all }) => {
      const turns = all.filter(({ ms }) => ms <= untilMs);
      const { hits = 0, sunk = 0 } = turns.at(-1) ?? {};
      const ms = hits === 0 ? 0 : (turns.find((turn) => turn.hits === hits)?.ms ?? 0);
      return { racerId, turns: turns.length, hits, sunk, ms };
    })
    .sort((one, other) => one.racerId - other.racerId);
  return withPlaces(progress, ({ turns, hits, sunk, ms }) => [sunk === ships ? turns : LAST, -hits, ms]).map(
    (score) => {
      const points = hunts.length + 1 - score.place + (score.place === 1 ? WINNERS_BONUS : 0);
      return { ...score, points: score.hits === 0 ? 0 : points };
    },
  );
}

const roundsUpTo = (last: number, race: Race, hunts: readonly Hunt[]): RoundScore[][] =>
  range(last).map((index) =>
    scoreRound(
      race,
      hunts.filter(({ round }) => round === index + 1),
    ),
  );

/** Each racer's points from the rounds before the current one. */
export function earlierPoints(race: Race, hunts: readonly Hunt[]): ReadonlyMap<number, number> {
  const totals = new Map<number, number>();
  for (const { racerId, points } of roundsUpTo(race.round - 1, race, hunts).flat())
    totals.set(racerId, (totals.get(racerId) ?? 0) + points);
  return totals;
}

/** Equal points are decided by the latest round's place, and then by the one before. */
function totalsOf(rounds: readonly ReadonlyMap<number, RoundScore>[], racerIds: readonly number[]) {
  const totals = racerIds.map((racerId) => ({
    racerId,
    points: sum(rounds.map((round) => round.get(racerId)?.points ?? 0)),
  }));
  return withPlaces(totals, ({ racerId, points }) => [
    -points,
    ...rounds.toReversed().map((round) => round.get(racerId)?.place ?? LAST),
  ]);
}

/** The standings once the current round has ended. A member who has left is not listed, but changes nobody's points. */
export function scoreRace(
  race: Race,
  hunts: readonly Hunt[],
  isListed: (id: number) => boolean,
): RaceScore[] {
  const rounds = roundsUpTo(race.round, race, hunts).map(
    (scores) => new Map(scores.map((score) => [score.racerId, score])),
  );
  const ids = [...new Set(hunts.map(({ racerId }) => racerId))].filter(isListed).sort((a, b) => a - b);
  const former = new Map(totalsOf(rounds.slice(0, -1), ids).map(({ racerId, place }) => [racerId, place]));
  return totalsOf(rounds, ids).map((total) => ({
    ...total,
    formerPlace: former.get(total.racerId) ?? total.place,
    round: rounds.at(-1)?.get(total.racerId),
  }));
}
