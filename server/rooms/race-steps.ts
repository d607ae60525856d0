// The steps of a race, as changes to its room. Every function here is pure.
import { type Attack, isAttack } from '../../src/engine/board/attacks.ts';
import type { Fleet } from '../../src/engine/board/ships.ts';
import type { Action } from '../../src/engine/match/match.ts';
import { accept, type Result, refuse } from '../../src/engine/result.ts';
import type { RoomRefusal } from '../../src/protocol/replies.ts';
import { RACE_ROUNDS } from '../../src/protocol/room-requests.ts';
import { applyOnTurn } from '../../src/referee/referee.ts';
import { type ServerClock, uptimeOf } from '../games/turn-clock.ts';
import { COUNTDOWN_MS, dueAt, type Hunt, matchOf, type Race, rulesOf, turnOf, withHunts } from './race.ts';
import type { Member, Presence, Room, RoomTransition } from './room.ts';

/** A race moves on only while somebody watches its room. This long after a round's start, it is not taken up again. */
const ABANDONED_MS = 600_000;

/** What a round needs that is random, or slow to work out. */
export interface RoundSetup {
  readonly fleet: Fleet;
  readonly computers: readonly Omit<Hunt, 'round'>[];
}

export interface RoundId {
  readonly race: number;
  readonly round: number;
}

export function raceAt({ race }: Room, id: RoundId): Race | undefined {
  return race?.number === id.race && race.round === id.round ? race : undefined;
}

export function huntOf({ hunts }: Room, round: number, racerId: number): Hunt {
  return (
    hunts.find((hunt) => hunt.round === round && hunt.racerId === racerId) ?? { round, racerId, turns: [] }
  );
}

/** A latecomer plays from the next round. */
export const isInRound = ({ startsAt }: Race, { joinedAt }: Member): boolean => joinedAt <= startsAt;

/** The hunts of the current round, with an empty one for each racer who is here and has yet to fire. */
export function currentHunts({ hunts, members }: Room, race: Race, { here }: Presence): Hunt[] {
  const { round } = race;
  const begun = hunts.filter((hunt) => hunt.round === round);
  const ids = new Set(begun.map(({ racerId }) => racerId));
  const waiting = members.filter(
    (member) => here.has(member.id) && !ids.has(member.id) && isInRound(race, member),
  );
  return [...begun, ...waiting.map(({ id }) => ({ round, racerId: id, turns: [] }))];
}

function withRound(
  room: Room,
  terms: Pick<Race, 'number' | 'rules' | 'round'>,
  { fleet, computers }: RoundSetup,
  clock: ServerClock,
): Room {
  const startsAt = uptimeOf(clock) + COUNTDOWN_MS;
  const race = { ...terms, fleet, computers: computers.length, startsAt, endedAt: null, isOver: false };
  return {
    ...room,
    race,
    hunts: [...room.hunts, ...computers.map((hunt) => ({ ...hunt, round: race.round }))],
  };
}

/** The request names the new race's number, so a repeated one cannot start a second race. */
export function startRace(
  room: Room,
  terms: Pick<Race, 'number' | 'rules'>,
  setup: RoundSetup,
  clock: ServerClock,
): RoomTransition {
  if (terms.number <= room.raceCount) return accept(room);
  if (terms.number > room.raceCount + 1) return refuse('stale');
  if (room.race && !room.race.isOver) return refuse('still-on');
  return accept(
    withRound({ ...room, raceCount: terms.number, hunts: [] }, { ...terms, round: 1 }, setup, clock),
  );
}

/** Starts the round after the one that is named, unless that has been done already. */
export function startNextRound(
  room: Room,
  id: RoundId,
  setup: RoundSetup,
  clock: ServerClock,
): RoomTransition {
  const race = raceAt(room, id);
  if (!race || race.isOver) return accept(room);
  if (race.endedAt === null) return refuse('not-over');
  return accept(withRound(room, { ...race, round: race.round + 1 }, setup, clock));
}

/** Between two rounds, the standings so far become the final ones. During a round, the race is dropped. */
export function stopRace(room: Room, number: number): Room {
  const { race } = room;
  if (race?.number !== number || race.isOver) return room;
  return race.endedAt === null
    ? { ...room, race: null, hunts: [] }
    : { ...room, race: { ...race, isOver: true } };
}

const isAbandoned = ({ startsAt }: Race, clock: ServerClock): boolean =>
  uptimeOf(clock) - startsAt > ABANDONED_MS;

function haveAllFinished(room: Room, race: Race, presence: Presence): boolean {
  const present = currentHunts(room, race, presence).filter(({ racerId }) => presence.here.has(racerId));
  const ships = rulesOf(race).fleet.length;
  return present.length > 0 && present.every(({ turns }) => turns.at(-1)?.sunk === ships);
}

/** What the clock, or the last racer's finish, calls for. */
export function dueStep(
  room: Room,
  presence: Presence,
  clock: ServerClock,
): 'end' | 'next' | 'stop' | undefined {
  const { race } = room;
  if (!race || race.isOver) return undefined;
  if (isAbandoned(race, clock)) return 'stop';
  const overdue = clock.now - dueAt(race, clock);
  if (race.endedAt !== null) return overdue >= 0 ? 'next' : undefined;
  return overdue >= 0 || haveAllFinished(room, race, presence) ? 'end' : undefined;
}

/** Those who were here and never fired get an empty hunt, so that they are in the standings. */
export function endRoundIfDue(room: Room, presence: Presence, clock: ServerClock): Room {
  const { race } = room;
  if (!race || dueStep(room, presence, clock) !== 'end') return room;
  return {
    ...room,
    race: { ...race, endedAt: uptimeOf(clock), isOver: race.round === RACE_ROUNDS },
    hunts: withHunts(room.hunts, currentHunts(room, race, presence)),
  };
}

/** The race, if the member has a hunt in the round that is named. */
export function raceFor(room: Room, member: Member, id: RoundId): Result<Race, RoomRefusal> {
  const race = raceAt(room, id);
  if (!race) return refuse('round-over');
  return isInRound(race, member) ? accept(race) : refuse('joined-late');
}

const isAnAttack = (action: Action): action is Attack => isAttack(action.type);

export function attackInRace(
  room: Room,
  member: Member,
  request: RoundId & { readonly turn: number; readonly action: Action },
  clock: ServerClock,
): RoomTransition {
  const found = raceFor(room, member, request);
  if (!found.ok) return found;
  const [race, { turn, action }] = [found.value, request];
  const hunt = huntOf(room, race.round, member.id);
  // An attack that is sent again gets the events that it has missed.
  if (turn < hunt.turns.length) return accept(room);
  if (race.endedAt !== null || isAbandoned(race, clock) || clock.now >= dueAt(race, clock))
    return refuse('round-over');
  // Uptime steps back a little after a kill, and two processes' clocks differ, but a hunt's times must stay in order.
  const ms = Math.max(uptimeOf(clock) - race.startsAt, hunt.turns.at(-1)?.ms ?? -1);
  if (ms < 0) return refuse('too-early');
  if (!isAnAttack(action)) return refuse('not-allowed');
  const match = applyOnTurn(matchOf(race, hunt.turns), 0, turn, action);
  if (!match.ok) return match;
  const turns = [...hunt.turns, turnOf(match.value, action, ms)];
  return accept({ ...room, hunts: withHunts(room.hunts, [{ ...hunt, turns }]) });
}
