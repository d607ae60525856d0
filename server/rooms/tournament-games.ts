import { otherSide, type Side } from '../../src/engine/match/match.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { tidyName } from '../../src/engine/player-name.ts';
import { accept } from '../../src/engine/result.ts';
import { KeyedQueue } from '../fair-queue.ts';
import type { GameRepository } from '../games/cached-repository.ts';
import type { GameUpdates } from '../games/game-updates.ts';
import { isOver, newOnlineGame, type Occupant, type OnlineGame, seatOf } from '../games/online-game.ts';
import { causeOf, type Log } from '../log.ts';
import { randomCode, randomSide } from '../secrets.ts';
import { skipIfDamaged } from '../skip-damaged.ts';
import { StoreUnavailable } from '../store/connection.ts';
import type { RoomQueries } from '../store/room-queries.ts';
import { wordsIn } from '../words/index.ts';
import { peopleOf } from './people.ts';
import { type Member, memberWithId, type Room } from './room.ts';
import type { RoomRepository } from './room-repository.ts';
import { advance, isOpen, type Pairing, type Tournament, withWinner } from './tournament.ts';

interface Ports {
  readonly rooms: RoomRepository;
  readonly roomQueries: RoomQueries;
  readonly games: GameRepository;
  readonly updates: GameUpdates;
  readonly log: Log;
}

type Correction = (tournament: Tournament) => Tournament;

/** The room with its tournament moved on as far as its results and its members allow. */
export function withTournament(room: Room, changed = room.tournament): Room {
  const tournament = changed && advance(changed, (id) => memberWithId(room, id) !== undefined, randomCode);
  return tournament === room.tournament ? room : { ...room, tournament };
}

function seatIn({ members, language }: Room, { id, player }: Member): Occupant {
  const name = tidyName(peopleOf(members).get(id)?.name || wordsIn(language).player(id));
  return { ...seatOf(player), name: name === player.name ? '' : name };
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

  /** Creates the games that are missing, records results, and calls off games that are not needed. It never rejects. */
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

  /** Returns whether it has changed the tournament or made a game, after which there may be more to do. */
  private async settleOnce(code: string): Promise<boolean> {
    const { rooms, roomQueries, log } = this.ports;
    // A match is stored before its game is, so a room that is read after the games has the match of each.
    const openGames = await roomQueries.openGamesOf(code);
    const room = await rooms.find(code);
    const tournament = room?.tournament;
    await Promise.all(openGames.map((game) => skipIfDamaged(this.callOffIfUnneeded(game, tournament), log)));
    if (!room || !tournament) return false;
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

  /** The game of a match that has been decided counts as called off by its loser. */
  private async callOffIfUnneeded(code: string, tournament: Tournament | null | undefined): Promise<void> {
    const match = tournament?.matches.find(({ game }) => game === code);
    if (match && isOpen(match)) return;
    const calledOffBy = match && match.winner === match.sides[0] ? 1 : 0;
    await this.ports.updates.change(code, undefined, (game) =>
      accept(isOver(game) ? game : { ...game, calledOffBy, deadline: null }),
    );
  }

  private async check(
    room: Room,
    tournament: Tournament,
    match: Pairing,
    index: number,
  ): Promise<Correction | undefined> {
    const { games } = this.ports;
    const code = match.game ?? '';
    let game = await games.find(code);
    // The room may have changed while the game was being made, so it is looked at again.
    if (!game && (await this.create(room, tournament, code, match))) return (state) => state;
    // Most likely another process has just made it.
    game ??= await games.find(code);
    // The code is taken by something else, so the match is given another.
    if (game?.room !== room.code)
      return (state) =>
        state.matches[index]?.game === code && state.matches[index].winner === null
          ? { ...state, matches: state.matches.with(index, { ...match, game: null }) }
          : state;
    const [side, isPlayed] = [winningSide(game), game.match.winner !== null];
    const winner = side === null ? null : match.sides[side];
    return winner === null ? undefined : (state) => withWinner(state, index, winner, isPlayed);
  }

  /** Returns false if the code is taken, or one of the two is no longer a member. */
  private async create(
    room: Room,
    { rules, isLive }: Tournament,
    code: string,
    { sides }: Pairing,
  ): Promise<boolean> {
    const seats = sides.flatMap((id) => memberWithId(room, id) ?? []).map((member) => seatIn(room, member));
    const terms = {
      seats,
      rules: PRESETS[rules],
      first: randomSide(),
      isTimed: isLive,
      language: null,
      sitePath: null,
    };
    const game = { ...newOnlineGame(code, terms, Date.now()), isJoined: true, room: room.code };
    return seats.length === 2 && this.ports.updates.add(game, undefined);
  }
}
