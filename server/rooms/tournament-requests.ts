// The requests that run a tournament, and watch its games.
import { spectatorEvents } from '../../src/engine/match/view.ts';
import { accept, refuse } from '../../src/engine/result.ts';
import type { SpectatedGame } from '../../src/protocol/room-replies.ts';
import { MAX_ALL_PLAY_ALL, type RoomRequestOf } from '../../src/protocol/room-requests.ts';
import { type Client, type Reply, refusal } from '../client.ts';
import { recordFor } from '../games/views.ts';
import { shuffled } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Presence, Room, RoomTransition } from './room.ts';
import { changeAsHost, findAsViewer, findMember } from './room-access.ts';
import { isFinished, isOpen, pairingsFor, withWinner } from './tournament.ts';

/** A live tournament is for those who are here, and one over days for every member. */
function withNewTournament(
  room: Room,
  request: RoomRequestOf<'start-tournament'>,
  { here }: Presence,
): RoomTransition {
  const { tournament: number, format, isLive } = request;
  if (number <= room.tournamentCount) return accept(room);
  if (number > room.tournamentCount + 1) return refuse('stale');
  if (room.tournament && !isFinished(room.tournament)) return refuse('still-on');
  const entrants = shuffled(room.members.map(({ id }) => id).filter((id) => !isLive || here.has(id)));
  if (entrants.length < 2) return refuse('too-few');
  if (format === 'all-play-all' && entrants.length > MAX_ALL_PLAY_ALL) return refuse('too-many-entrants');
  const tournament = {
    number,
    format,
    isLive,
    entrants,
    rules: room.rules,
    matches: pairingsFor(format, entrants),
  };
  // A finished race makes way, or its podium would stay on the big screen.
  const race = room.race?.isOver ? { race: null, hunts: [] } : {};
  return accept({ ...room, ...race, tournament, tournamentCount: number });
}

export async function startTournament(
  services: Services,
  request: RoomRequestOf<'start-tournament'>,
  client: Client,
): Promise<Reply<null>> {
  const found = await findMember(services, request);
  if (!found.ok) return found;
  const { room, member } = found.value;
  const presence = await services.presence.of(room.code);
  // Each game of the first round counts as an invitation, unless the request will start none.
  const tried = member.id === room.hostId ? withNewTournament(room, request, presence) : undefined;
  const entrants = tried?.ok && tried.value !== room ? (tried.value.tournament?.entrants.length ?? 0) : 0;
  if (!(await services.limits.allows('invite', client.address, Math.floor(entrants / 2))))
    return refusal('too-many');
  return changeAsHost(services, request, client, (latest) => withNewTournament(latest, request, presence));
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
  client: Client,
): Promise<Reply<SpectatedGame>> {
  const found = await findAsViewer(services, request, client);
  if (!found.ok) return found;
  const { room, member } = found.value;
  if (!(await services.limits.allows('download', member?.player.id ?? client.address)))
    return refusal('too-many');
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
