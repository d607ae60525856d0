import { accept } from '../src/engine/result.ts';
import { type Client, type Reply, refusal } from './client.ts';
import { decline, invite, join, look } from './games/invitation-requests.ts';
import { applyAction, callOff, withdrawRematch } from './games/online-game.ts';
import { changeAsSeat, nudgeRival, react, rematch, watch } from './games/seat-requests.ts';
import { asPlayer } from './players/as-player.ts';
import { forget, merge, register, replaceKey, setProfile } from './players/player-requests.ts';
import { block, history, rivals } from './players/rival-requests.ts';
import { sync } from './players/sync.ts';
import { subscribe, unsubscribe } from './push/push-requests.ts';
import { dispatchRoomRequest } from './rooms/room-handler.ts';
import type { Services } from './services.ts';
import type { AnyRequest } from './sockets/parse-request.ts';
import { FRESH_HEARTBEAT_MS } from './store/connection.ts';

function dispatch(services: Services, request: AnyRequest, client: Client): Promise<Reply> {
  switch (request.type) {
    case 'invite':
      return invite(services, request, client);
    case 'look':
      return look(services, request);
    case 'join':
      return join(services, request, client);
    case 'decline':
      return decline(services, request, client);

    case 'watch':
      return watch(services, request, client);
    case 'act':
      return changeAsSeat(services, request, client, (game, side) =>
        applyAction(game, side, request, services.connection.clock),
      );
    case 'rematch':
      return rematch(services, request, client);
    case 'withdraw-rematch':
      return changeAsSeat(services, request, client, (game, side) =>
        withdrawRematch(game, side, request.round),
      );
    case 'call-off':
      return changeAsSeat(services, request, client, (game, side) => callOff(game, side, request.round));
    case 'nudge':
      return nudgeRival(services, request, client);
    case 'react':
      return react(services, request, client);

    case 'register':
      return register(services, request, client);
    case 'profile':
      return asPlayer(services, request.key, (player) => setProfile(services, player, request));
    case 'sync':
      return asPlayer(services, request.key, (player) => sync(services, player, request, client));
    case 'rivals':
      return asPlayer(services, request.key, (player) => rivals(services, player));
    case 'history':
      return asPlayer(services, request.key, (player) => history(services, player));
    case 'block':
      return asPlayer(services, request.key, (player) => block(services, player, request, client));
    case 'replace-key':
      return replaceKey(services, request);
    case 'merge':
      return asPlayer(services, request.key, (player) => merge(services, player, request, client));
    case 'forget':
      return forget(services, request, client);

    case 'push-key':
      return services.push.keys().then(({ publicKey }) => accept(publicKey));
    case 'subscribe':
      return asPlayer(services, request.key, (player) => subscribe(services, player, request, client));
    case 'unsubscribe':
      return asPlayer(services, request.key, (player) => unsubscribe(services, player, request));

    default:
      return dispatchRoomRequest(services, request, client);
  }
}

/** Answers a well-formed request. */
export async function handleRequest(services: Services, request: AnyRequest, client: Client): Promise<Reply> {
  // A claim needs a fresh heartbeat, to count downtime that another process has only just recorded.
  const isClaim = request.type === 'act' && request.action.type === 'claim';
  if (!(await services.connection.isWritable(isClaim ? FRESH_HEARTBEAT_MS : undefined)))
    return refusal('not-stored');
  const mayGuess = (): Promise<boolean> => services.limits.allows('guess', client.address);
  if (request.type === 'look' || request.type === 'join')
    return (await mayGuess()) ? dispatch(services, request, client) : refusal('too-many');
  if (request.type === 'look-room' || request.type === 'join-room') {
    if (!(await mayGuess())) return refusal('too-many');
    const reply = await dispatch(services, request, client);
    // A whole school may join rooms from one address, so a room's code counts only if it is wrong.
    if (reply.ok || reply.refusal.code !== 'unknown-room')
      await services.limits.refund('guess', client.address);
    return reply;
  }
  // The guess limit is checked only after a request fails. So a player with a valid secret can always play,
  // however many wrong guesses come from the same address.
  const reply = await dispatch(services, request, client);
  // `not-member` tells that a code is right, so it must not be had past the limit either.
  if (
    !reply.ok &&
    reply.refusal.code === 'not-member' &&
    (await services.limits.isUsedUp('guess', client.address))
  )
    return refusal('too-many');
  const isWrongGuess =
    !reply.ok && ['unknown-game', 'wrong-secret', 'unknown-room'].includes(reply.refusal.code);
  return isWrongGuess && !(await mayGuess()) ? refusal('too-many') : reply;
}
