// The only place where a stored room becomes a message for a client. Fields are copied one by one, so that a new
// field cannot leak by default.
import type {
  Bracket,
  Person,
  Racer,
  RaceView,
  RoomInvitation,
  RoomView,
  RoundResults,
  TournamentView,
} from '../../src/protocol/room-replies.ts';
import type { Detail } from '../../src/protocol/room-requests.ts';
import { type ServerClock, uptimeOf } from '../games/turn-clock.ts';
import { peopleOf } from './people.ts';
import { dueAt, type Race, rulesOf } from './race.ts';
import { earlierPoints, scoreRace, scoreRound } from './race-scores.ts';
import { currentHunts, huntOf } from './race-steps.ts';
import { mayTakeOver, type Presence, type Room } from './room.ts';
import { isFinished, isOpen, scoreEntrants, type Tournament } from './tournament.ts';

/** What a phone is sent of each list, so that its traffic does not grow with the room. */
const ON_A_PHONE = { faces: 12, racers: 8, standings: 10 };

export interface Viewer {
  readonly memberId: number | undefined;
  readonly isScreen: boolean;
  readonly details: readonly Detail[];
}

function once<Value>(compute: () => Value): () => Value {
  let result: { readonly value: Value } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}

export function invitationTo({ name, hostId, members, isClosed, rules }: Room): RoomInvitation {
  const host = peopleOf(members).get(hostId) ?? null;
  const avatars = [...new Set(members.map(({ player }) => player.avatar))];
  return { name, host, members: members.length, avatars, isClosed, rules };
}

/** The views of one room at one moment. What all viewers share is worked out once. */
export class RoomViews {
  private readonly people: ReadonlyMap<number, Person>;
  private readonly members = once(() =>
    this.room.members.flatMap(({ id }) => this.withPerson(id, { isHere: this.presence.here.has(id) })),
  );
  private readonly faces = once(() =>
    this.room.members.flatMap(({ id }) => (this.presence.here.has(id) ? this.withPerson(id, {}) : [])),
  );
  private readonly racers = once(() => this.room.race && this.racersIn(this.room.race));
  private readonly results = once(() => this.room.race && this.resultsOf(this.room.race));
  private readonly bracket = once(() => this.room.tournament && this.bracketOf(this.room.tournament));
  private readonly tournament = once(() => this.room.tournament && this.summaryOf(this.room.tournament));

  constructor(
    private readonly room: Room,
    private readonly presence: Presence,
    private readonly clock: ServerClock,
  ) {
    this.people = peopleOf(room.members);
  }

  for({ memberId = 0, isScreen, details }: Viewer): Omit<RoomView, 'spectated'> {
    const { room, people } = this;
    const { name, isClosed, rules, race } = room;
    const wants = (detail: Detail): boolean => isScreen || details.includes(detail);
    const cut = <Row extends Person>(rows: readonly Row[], limit: number, isWhole: boolean): Row[] =>
      rows.filter(({ id }, index) => isWhole || index < limit || id === memberId);
    const [you, racers, results] = [people.get(memberId), this.racers(), this.results()];
    return {
      room: {
        name,
        isClosed,
        rules,
        host: people.get(room.hostId) ?? null,
        races: room.raceCount,
        tournaments: room.tournamentCount,
      },
      you: you ? { ...you, mayTakeOver: mayTakeOver(room, you.id, this.presence) } : null,
      attendance: { members: room.members.length, here: this.faces().length },
      faces: cut(this.faces(), ON_A_PHONE.faces, isScreen),
      members: details.includes('members') ? this.members() : null,
      race: race && this.timesOf(race),
      round: race &&
        racers && {
          count: racers.length,
          finished: racers.filter(({ sunk }) => sunk === rulesOf(race).fleet.length).length,
          racers: cut(racers, ON_A_PHONE.racers, isScreen),
        },
      results: results && {
        ...results,
        standings: cut(results.standings, ON_A_PHONE.standings, wants('standings')),
      },
      tournament: this.tournament(),
      nextGame: this.nextGameOf(memberId),
      bracket: wants('bracket') ? this.bracket() : null,
    };
  }

  /** No row for somebody who has left the room. */
  private withPerson<Fields>(id: number, fields: Fields): (Person & Fields)[] {
    const person = this.people.get(id);
    return person ? [{ ...person, ...fields }] : [];
  }

  private timesOf(race: Race): RaceView {
    const { number, rules, round, startsAt, endedAt, isOver } = race;
    const { downtime } = this.clock;
    const due = dueAt(race, this.clock);
    return {
      number,
      rules,
      round,
      startsAt: startsAt + downtime,
      endsAt: endedAt === null ? due : endedAt + downtime,
      endedAt: endedAt === null ? null : endedAt + downtime,
      nextAt: endedAt === null || isOver ? null : due,
      isOver,
    };
  }

  private racersIn(race: Race): Racer[] | null {
    if (race.endedAt !== null) return null;
    const points = earlierPoints(race, this.room.hunts);
    const hunts = currentHunts(this.room, race, this.presence);
    return scoreRound(race, hunts, uptimeOf(this.clock) - race.startsAt).flatMap(
      ({ racerId, place, turns, hits, sunk, ms }) =>
        this.withPerson(racerId, { place, turns, hits, sunk, ms, points: points.get(racerId) ?? 0 }),
    );
  }

  /** The fleet and the best hunt are the only cells in any view, and they appear only once the round has ended. */
  private resultsOf(race: Race): RoundResults | null {
    if (race.endedAt === null) return null;
    const scores = scoreRace(race, this.room.hunts, (id) => this.people.has(id));
    const standings = scores.flatMap(({ racerId, place, points, formerPlace, round }) =>
      this.withPerson(racerId, {
        place,
        points,
        formerPlace,
        round: round
          ? {
              place: round.place,
              points: round.points,
              turns: round.turns,
              hits: round.hits,
              sunk: round.sunk,
              ms: round.ms,
            }
          : null,
      }),
    );
    const [winner] = scores
      .flatMap(({ round }) => (round && round.hits > 0 ? round : []))
      .sort((one, other) => one.place - other.place);
    const by = winner && this.people.get(winner.racerId);
    const actions = by && huntOf(this.room, race.round, by.id).turns.map(({ attack }) => attack);
    return {
      fleet: race.fleet.map((ship) => [...ship]),
      best: by && actions ? { by, actions } : null,
      racers: standings.length,
      standings,
    };
  }

  private bracketOf(tournament: Tournament): Bracket {
    return {
      entrants: scoreEntrants(tournament).map(({ id, place, wins, losses }) => ({
        ...(this.people.get(id) ?? { id, name: '', avatar: 'unknown' }),
        hasLeft: !this.people.has(id),
        place,
        wins,
        losses,
      })),
      matches: tournament.matches.map(({ round, sides, game, winner, isPlayed }) => ({
        round,
        sides: [sides[0], sides[1]],
        stage: winner === null ? (game ? 'playing' : 'waiting') : isPlayed ? 'played' : 'decided',
        winner,
      })),
    };
  }

  private summaryOf(tournament: Tournament): TournamentView {
    const { number, format, rules, isLive } = tournament;
    const entrants = isFinished(tournament) ? (this.bracket()?.entrants ?? []) : [];
    const winners = entrants
      .filter(({ place }) => place === 1)
      .map(({ id, name, avatar }) => ({ id, name, avatar }));
    return { number, format, rules, isLive, winners };
  }

  private nextGameOf(memberId: number): RoomView['nextGame'] {
    const match = this.room.tournament?.matches.find((each) => isOpen(each) && each.sides.includes(memberId));
    const opponent = this.people.get(match?.sides.find((id) => id !== memberId) ?? 0);
    return match?.game && opponent ? { code: match.game, opponent } : null;
  }
}
