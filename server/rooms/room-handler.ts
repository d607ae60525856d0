import { accept } from '../../src/engine/result.ts';
import type { RoomRequest } from '../../src/protocol/room-requests.ts';
import type { Client, Reply } from '../client.ts';
import { asPlayer } from '../players/as-player.ts';
import type { Services } from '../services.ts';
import { dailyHunt, dailyTable, postDaily } from './daily-requests.ts';
import { createRoom, join, leave, lookAtRoom, watchRoom } from './member-requests.ts';
import { attack, nextRound, readHunt, start } from './race-requests.ts';
import { stopRace } from './race-steps.ts';
import { handOver, removeMember, renameMember, takeOver } from './room.ts';
import { changeAsHost, changeAsMember } from './room-access.ts';
import { decideMatch, spectate, startTournament, stopTournament } from './tournament-requests.ts';

export async function dispatchRoomRequest(
  services: Services,
  request: RoomRequest,
  client: Client,
): Promise<Reply> {
  switch (request.type) {
    case 'create-room':
      return asPlayer(services, request.key, (player) => createRoom(services, player, request, client));
    case 'look-room':
      return lookAtRoom(services, request.code);
    case 'join-room':
      return asPlayer(services, request.key, (player) => join(services, player, request.code, client));
    case 'leave-room':
      return leave(services, request, client);
    case 'watch-room':
      return watchRoom(services, request, client);
    case 'unwatch-room':
      services.feed.unwatch(client);
      return accept(null);
    case 'set-room':
      return changeAsHost(services, request, client, (room) => {
        const { name = room.name, isClosed = room.isClosed, rules = room.rules } = request;
        return accept({ ...room, name, isClosed, rules });
      });
    case 'rename-member':
      return changeAsHost(services, request, client, (room) =>
        renameMember(room, request.member, request.name),
      );
    case 'remove-member':
      return changeAsHost(services, request, client, (room) =>
        removeMember(room, request.member, Date.now()),
      );
    case 'hand-over':
      return changeAsMember(services, request, client, (room, member) =>
        handOver(room, member, request.member),
      );
    case 'take-over': {
      const presence = await services.presence.of(request.code);
      return changeAsMember(services, request, client, (room, { id }) => takeOver(room, id, presence));
    }

    case 'start-race':
      return start(services, request, client);
    case 'next-round':
      return nextRound(services, request, client);
    case 'stop-race':
      return changeAsHost(services, request, client, (room) => accept(stopRace(room, request.race)));
    case 'race-hunt':
      return readHunt(services, request);
    case 'race-act':
      return attack(services, request);

    case 'post-daily':
      return asPlayer(services, request.key, (player) => postDaily(services, player, request));
    case 'daily-table':
      return dailyTable(services, request);
    case 'daily-hunt':
      return dailyHunt(services, request);

    case 'start-tournament':
      return startTournament(services, request, client);
    case 'decide-match':
      return changeAsHost(services, request, client, (room) => decideMatch(room, request));
    case 'stop-tournament':
      return changeAsHost(services, request, client, (room) => stopTournament(room, request.tournament));
    case 'spectate':
      return spectate(services, request, client);
  }
}
