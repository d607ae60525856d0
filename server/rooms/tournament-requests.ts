// The requests that run a tournament, and watch its games.
import { spectatorEvents } from '../../src/engine/match/view.ts';
import { accept, refuse } from '../../src/engine/result.ts';
import type { SpectatedGame } from '../../src/protocol/room-replies.ts';
import { MAX_ALL_PLAY_ALL, type RoomRequestOf } from '../../src/protocol/room-requests.ts';
import { type Client, type Reply, refusal } from '../client.ts';
import { recordFor } from '../games/views.ts';
import { shuffled } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Room, RoomTransition } from './room.ts';
import { changeAsHost, findMember } from './room-access.ts';
import { isFinished, isOpen, pairingsFor, withWinner } from './tournament.ts';

/** A live tournament is for those who are here, and one over days for every member. */
export async function startTournament(
  services: Services,
  request: RoomRequestOf<'start-tournament'>,
  client: Client,
): Promise<Reply<null>> {
  const { tournament: number, format, isLive } = request;
  const found = await findMember(services, request);
  if (!found.ok) return found;
  const { here } = await services.presence.of(request.code);
  const entrantsIn = ({ members }: Room): number[] =>
    members.map(({ id }) => id).filter((id) => !isLive || here.has(id));
  const { room, member } = found.value;
  // Each game of the first round counts as an invitation.
  const games = member.id === room.hostId ? Math.floor(entrantsIn(room).length / 2) : 0;
  if (!(await services.limits.allows('invite', client.address, games))) return refusal('too-many');
  return changeAsHost(services, request, client, (latest) => {
    if (number <= latest.tournamentCount) return accept(latest);
    if (number > latest.tournamentCount + 1) return refuse('stale');
    if (latest.tournament && !isFinished(latest.tournament)) return refuse('still-on');
    const entrants = shuffled(entrantsIn(latest));
    if (entrants.length < 2) return refuse('too-few');
    if (format === 'all-play-all' && entrants.length > MAX_ALL_PLAY_ALL) return refuse('too-many-entrants');
    const tournament = {
      number,
      format,
      isLive,
      entrants,
      rules: latest.rules,
      matches: pairingsFor(format, entrants),
    };
    // A finished race makes way, or its podium would stay on the big screen.
    const race = latest.race?.isOver ? { race: null, hunts: [] } : {};
    return accept({ ...latest, ...race, tournament, tournamentCount: number });
  });
}

export function decideMatch(room: Room, request: RoomRequestOf<'decide-match'>): RoomTransition {
  const { tournament } = room;
  const match = tournament?.number === request.tournament ? tournament.matches[request.match] : undefined;
  if (match?.winner === request.winner) return accept(room);
  if (!tournament || !match || !isOpen(match)) return refuse('stale');
  if (!match.sides.includes(request.winner)) return refuse('unknown-member');
  return accept({ ...room, tournament: withWinner(tournament, request.match, request.winner, false) });
}

export function stopTournament(room: Room, number: number): RoomTransition {
  return accept(room.tournament?.number === number ? { ...room, tournament: null } : room);
}

export async function spectate(
  services: Services,
  request: RoomRequestOf<'spectate'>,
): Promise<Reply<SpectatedGame>> {
  const found = await findMember(services, request);
  if (!found.ok) return found;
  const { room, member } = found.value;
  if (!(await services.limits.allows('download', member.player.id))) return refusal('too-many');
  const code = room.tournament?.number === request.tournament && room.tournament.matches[request.match]?.game;
  const game = code && (await services.games.find(code));
  if (!game || game.room !== room.code) return refusal('stale');
  const { match } = game;
  const from = Math.min(request.from, match.events.length);
  return accept({
    from,
    events: spectatorEvents(match, from),
    firstSideStarts: match.first === 0,
    isCalledOff: game.calledOffBy !== null,
    record: match.winner === null ? undefined : recordFor(match.events, 0),
  });
}
