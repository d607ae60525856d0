import { otherSide, type Side } from '../../src/engine/match/match.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { accept } from '../../src/engine/result.ts';
import type { Announcer } from '../client.ts';
import { KeyedQueue } from '../fair-queue.ts';
import type { GameRepository } from '../games/cached-repository.ts';
import type { GameUpdates } from '../games/game-updates.ts';
import { isOver, newOnlineGame, type OnlineGame, seatOf } from '../games/online-game.ts';
import { causeOf, type Log } from '../log.ts';
import { randomCode, randomSide } from '../secrets.ts';
import { skipIfDamaged } from '../skip-damaged.ts';
import { StoreUnavailable } from '../store/connection.ts';
import { memberWithId, type Room } from './room.ts';
import type { RoomChange, RoomRepository } from './room-repository.ts';
import { advance, isFinished, isOpen, type Pairing, type Tournament, withWinner } from './tournament.ts';

interface Ports {
  readonly rooms: RoomRepository;
  readonly games: GameRepository;
  readonly updates: GameUpdates;
  readonly announcer: Announcer;
  readonly log: Log;
}

type Correction = (tournament: Tournament) => Tournament;

/** The room with its tournament moved on as far as its results and its members allow. */
export function withTournament(room: Room, changed = room.tournament): Room {
  const tournament = changed && advance(changed, (id) => memberWithId(room, id) !== undefined, randomCode);
  return tournament === room.tournament ? room : { ...room, tournament };
}

/** Whoever calls a tournament game off gives it up. */
function winningSide({ match, calledOffBy }: OnlineGame): Side | null {
  return match.winner ?? (calledOffBy === null ? null : otherSide(calledOffBy));
}

/**
 * Keeps a tournament and its online games in step. A room and a game are stored separately, so a process can die
 * between the two writes. `settle` therefore looks at what is stored, and can be run again at any time.
 */
export class TournamentGames {
  private readonly queue = new KeyedQueue();

  constructor(private readonly ports: Ports) {}

  /** Creates the games that are missing, and records the results of those that have ended. It never rejects. */
  settle(code: string): Promise<void> {
    return this.queue
      .run(code, async () => {
        while (await this.settleOnce(code));
      })
      .catch((error: unknown) => {
        if (!(error instanceof StoreUnavailable))
          this.ports.log.error({ cause: causeOf(error) }, 'a tournament could not be moved on');
      });
  }

  /** Call after a change to a room. Calls off each game that its tournament no longer needs, and starts the next ones. */
  async follow({ before, after }: RoomChange): Promise<void> {
    if (before.tournament === after.tournament) return;
    const { updates, announcer, log } = this.ports;
    const matchWith = (code: string | null): Pairing | undefined =>
      after.tournament?.matches.find(({ game }) => game === code);
    const callOff = async ({ game: code, sides }: Pairing): Promise<unknown> => {
      const match = matchWith(code);
      if (!code || (match && isOpen(match))) return undefined;
      const calledOffBy = match?.winner === sides[0] ? 1 : 0;
      return updates.change(code, announcer, (game) =>
        accept(isOver(game) || game.room !== after.code ? game : { ...game, calledOffBy, deadline: null }),
      );
    };
    await Promise.all(
      before.tournament?.matches.filter(isOpen).map((match) => skipIfDamaged(callOff(match), log)) ?? [],
    );
    await this.settle(after.code);
  }

  /** Returns whether the tournament has changed, so that there may be more to do. */
  private async settleOnce(code: string): Promise<boolean> {
    const { rooms, log } = this.ports;
    const room = await rooms.find(code);
    const tournament = room?.tournament;
    if (!room || !tournament || isFinished(tournament)) return false;
    const checks = tournament.matches.flatMap((match, index) =>
      isOpen(match) ? skipIfDamaged(this.check(room, tournament, match, index), log) : [],
    );
    const corrections = (await Promise.all(checks)).filter((correction) => correction !== undefined);
    if (corrections.length === 0 && withTournament(room) === room) return false;
    await rooms.change(code, (latest) => {
      if (latest.tournament?.number !== tournament.number) return accept(latest);
      return accept(
        withTournament(
          latest,
          corrections.reduce((state, correct) => correct(state), latest.tournament),
        ),
      );
    });
    return true;
  }

  private async check(
    room: Room,
    tournament: Tournament,
    match: Pairing,
    index: number,
  ): Promise<Correction | undefined> {
    const game = await this.ports.games.find(match.game ?? '');
    if (!game) return (await this.create(room, tournament, match)) ? undefined : (state) => state;
    // The code belongs to some other game, so the match is given another.
    if (game.room !== room.code)
      return (state) =>
        state.matches[index]?.game === match.game && state.matches[index].winner === null
          ? { ...state, matches: state.matches.with(index, { ...match, game: null }) }
          : state;
    const side = winningSide(game);
    const winner = side === null ? null : match.sides[side];
    return winner === null
      ? undefined
      : (state) => withWinner(state, index, winner, game.match.winner !== null);
  }

  /** Returns false if the code was taken meanwhile, most likely by another process that made the same game. */
  private create(room: Room, { rules, isLive }: Tournament, { game, sides }: Pairing): Promise<boolean> {
    const seats = sides.flatMap((id) => memberWithId(room, id) ?? []).map(({ player }) => seatOf(player));
    if (!game || seats.length < 2) return Promise.resolve(true);
    const terms = {
      seats,
      rules: PRESETS[rules],
      first: randomSide(),
      isTimed: isLive,
      language: null,
      sitePath: null,
    };
    const made = { ...newOnlineGame(game, terms, Date.now()), isJoined: true, room: room.code };
    return this.ports.updates.add(made, this.ports.announcer);
  }
}
