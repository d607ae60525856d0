// The pairings of a tournament, and how they follow its results. Every function here is pure.
import { range } from '../../src/engine/board/cells.ts';
import type { PresetId } from '../../src/engine/match/presets.ts';
import type { TournamentFormat } from '../../src/protocol/room-requests.ts';
import { withPlaces } from './places.ts';

export interface Pairing {
  /** From 1. */
  readonly round: number;
  /** The members' ids. Null is a bye in a knockout's first round, and later a winner who is not known yet. */
  readonly sides: readonly [number | null, number | null];
  /** The code of its online game, from the moment that both can play. */
  readonly game: string | null;
  readonly winner: number | null;
  /** The game was played to its end, and so has a replay. */
  readonly isPlayed: boolean;
}

export interface Tournament {
  readonly number: number;
  readonly format: TournamentFormat;
  readonly rules: PresetId;
  /** A live tournament's games are timed. */
  readonly isLive: boolean;
  readonly entrants: readonly number[];
  /** Round by round. */
  readonly matches: readonly Pairing[];
}

const pairing = (round: number, one?: number, other?: number): Pairing => ({
  round,
  sides: [one ?? null, other ?? null],
  game: null,
  winner: null,
  isPlayed: false,
});

/** The usual order of a bracket, such as 0 3 1 2. Each of the first half meets one of the second half. */
function seedOrder(size: number): number[] {
  return size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** The bracket is filled up to a power of two with byes. They are under half of it, so no two of them meet. */
function knockout(entrants: readonly number[]): Pairing[] {
  const rounds = Math.ceil(Math.log2(entrants.length));
  const slots = seedOrder(2 ** rounds).map((seed) => entrants[seed]);
  return range(rounds).flatMap((index) =>
    range(2 ** (rounds - index - 1)).map((at) =>
      index === 0 ? pairing(1, slots[2 * at], slots[2 * at + 1]) : pairing(index + 1),
    ),
  );
}

/** The circle method: the first entrant stays put, and the others move on by one place each round. */
function allPlayAll(entrants: readonly number[]): Pairing[] {
  const size = entrants.length + (entrants.length % 2);
  const at = (place: number, index: number): number | undefined =>
    entrants[place === 0 ? 0 : 1 + ((place - 1 + index) % (size - 1))];
  return range(size - 1)
    .flatMap((index) =>
      range(size / 2).map((place) => pairing(index + 1, at(place, index), at(size - 1 - place, index))),
    )
    .filter(({ sides }) => !sides.includes(null));
}

export function pairingsFor(format: TournamentFormat, entrants: readonly number[]): Pairing[] {
  return format === 'knockout' ? knockout(entrants) : allPlayAll(entrants);
}

export const isOpen = ({ game, winner }: Pairing): boolean => game !== null && winner === null;

export const isFinished = ({ matches }: Tournament): boolean =>
  matches.every(({ winner }) => winner !== null);

/** A match that has a winner already keeps it. */
export function withWinner(
  tournament: Tournament,
  index: number,
  winner: number,
  isPlayed: boolean,
): Tournament {
  const match = tournament.matches[index];
  if (!match || match.winner !== null) return tournament;
  return { ...tournament, matches: tournament.matches.with(index, { ...match, winner, isPlayed }) };
}

/**
 * Moves winners up the bracket, and settles each match with a bye or with somebody who has left the room. Then gives
 * a game to each match whose two sides have no other game going on.
 */
export function advance(
  tournament: Tournament,
  isMember: (id: number) => boolean,
  newCode: () => string,
): Tournament {
  const matches = [...tournament.matches];
  const firstRoundSize = (matches.length + 1) / 2;
  for (const [index, match] of matches.entries()) {
    const feeder = 2 * (index - firstRoundSize);
    const isFed = tournament.format === 'knockout' && match.round > 1;
    const [one, other] = isFed
      ? [matches[feeder]?.winner ?? null, matches[feeder + 1]?.winner ?? null]
      : match.sides;
    const isKnown = !isFed || (one !== null && other !== null);
    const present = [one, other].filter((id) => id !== null && isMember(id));
    const winner = match.winner ?? (isKnown && present.length < 2 ? (present[0] ?? one) : null);
    if (winner !== match.winner || one !== match.sides[0] || other !== match.sides[1])
      matches[index] = { ...match, sides: [one, other], winner };
  }
  const busy = new Set(matches.filter(isOpen).flatMap(({ sides }) => sides));
  for (const [index, match] of matches.entries()) {
    if (match.winner !== null || match.sides.some((id) => id === null || busy.has(id))) continue;
    matches[index] = { ...match, game: newCode() };
    for (const id of match.sides) busy.add(id);
  }
  return matches.every((match, index) => match === tournament.matches[index])
    ? tournament
    : { ...tournament, matches };
}

export interface EntrantScore {
  readonly id: number;
  readonly place: number;
  readonly wins: number;
  readonly losses: number;
}

/** Best first. A knockout ranks by how far each has got. All play all ranks by wins, and then by wins among equals. */
export function scoreEntrants({ format, entrants, matches }: Tournament): EntrantScore[] {
  const results = matches.flatMap(({ round, sides, winner }) => {
    const loser = sides.find((id) => id !== winner) ?? null;
    return winner === null || loser === null ? [] : { round, winner, loser };
  });
  const winsOf = (id: number): number => results.filter(({ winner }) => winner === id).length;
  const scores = entrants.map((id) => ({
    id,
    wins: winsOf(id),
    losses: results.filter(({ loser }) => loser === id).length,
  }));
  return withPlaces(scores, ({ id, wins }) =>
    format === 'knockout'
      ? [-(results.find(({ loser }) => loser === id)?.round ?? matches.length + 1)]
      : [-wins, -results.filter(({ winner, loser }) => winner === id && winsOf(loser) === wins).length],
  );
}
