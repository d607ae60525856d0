// The requests of somebody who has a seat in an online game.
import { otherSide, type Side } from '../../src/engine/match/match.ts';
import { accept, refuse } from '../../src/engine/result.ts';
import type { GameUpdate, OnlineGameView } from '../../src/protocol/replies.ts';
import type { RequestOf } from '../../src/protocol/requests.ts';
import { type Client, type Reply, refusal } from '../client.ts';
import type { Player } from '../players/player.ts';
import { hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import { channelFor, channelsOf } from './channels.ts';
import { eventsBefore } from './game-announcer.ts';
import { checkRules } from './invitation-rules.ts';
import { markSeen, nudge, type OnlineGame, requestRematch, sideOf, type Transition } from './online-game.ts';
import { isShot } from './shots.ts';
import { shotFor, viewFor } from './views.ts';

interface Credentials {
  readonly code: string;
  readonly secret: string;
}

export interface FoundSeat {
  readonly game: OnlineGame;
  readonly side: Side;
}

export async function isBlockedBy(
  { players }: Services,
  blocker: Player | null | undefined,
  player: Player | null | undefined,
): Promise<boolean> {
  return Boolean(blocker && player && (await players.blockedBy(blocker.id)).includes(player.id));
}

export async function findSeat(
  { games }: Services,
  { code, secret }: Credentials,
): Promise<Reply<FoundSeat>> {
  const game = await games.find(code);
  if (!game) return refusal('unknown-game');
  const side = sideOf(game, hashOf(secret));
  return side === undefined ? refusal('wrong-secret') : accept({ game, side });
}

/** For the requests that only get the opponent's attention. A blocked player can still finish a round. */
async function findUnblockedSeat(services: Services, request: Credentials): Promise<Reply<FoundSeat>> {
  const seat = await findSeat(services, request);
  if (!seat.ok) return seat;
  const { game, side } = seat.value;
  const isBlocked = await isBlockedBy(
    services,
    game.seats[otherSide(side)]?.player,
    game.seats[side]?.player,
  );
  return isBlocked ? refusal('blocked') : seat;
}

/** Changes a game as one of its sides. The reply has only the new events. */
export async function changeAsSeat(
  { updates, connection }: Services,
  { code, secret }: Credentials,
  client: Client,
  update: (game: OnlineGame, side: Side) => Transition,
): Promise<Reply<GameUpdate>> {
  const hash = hashOf(secret);
  const change = await updates.change(code, client, (game) => {
    const side = sideOf(game, hash);
    return side === undefined ? refuse('wrong-secret') : update(game, side);
  });
  if (!change.ok) return refusal(change.refusal);
  const { before, after } = change.value;
  const side = sideOf(after, hash) ?? 0;
  return accept(
    client.wantsShots && isShot(before, after)
      ? shotFor(after, side, connection.clock)
      : viewFor(after, side, eventsBefore(before, after), connection.clock),
  );
}

export async function watch(
  services: Services,
  request: RequestOf<'watch'>,
  client: Client,
): Promise<Reply<OnlineGameView>> {
  const seat = await findSeat(services, request);
  if (!seat.ok) return seat;
  const { game, side } = seat.value;
  // A change between the read and the start of listening would be missed, so the game is read again.
  if (await client.listen(channelFor(game, side, hashOf(request.secret))))
    return watch(services, request, client);
  client.setPresence(game.code, channelsOf(game, otherSide(side)), request.isHere, request.isIdle);
  const { clock } = services.connection;
  if (request.isHere && markSeen(game, side, clock) !== game) {
    const reply = await changeAsSeat(services, request, client, (latest) =>
      accept(markSeen(latest, side, clock)),
    );
    // Watch again, because the reply to a change leaves out the earlier events.
    return reply.ok ? watch(services, request, client) : reply;
  }
  const from = request.version === game.version ? game.match.events.length : 0;
  return accept(viewFor(game, side, from, clock));
}

export async function rematch(
  services: Services,
  request: RequestOf<'rematch'>,
  client: Client,
): Promise<Reply<GameUpdate>> {
  const seat = await findUnblockedSeat(services, request);
  if (!seat.ok) return seat;
  // Checking rules can be slow, so naming them counts as an invitation.
  if (request.rules !== undefined && !(await services.limits.allows('invite', client.address)))
    return refusal('too-many');
  const rules =
    request.rules === undefined ? accept(undefined) : await checkRules(request.rules, client.address);
  if (!rules.ok) return rules;
  return changeAsSeat(services, request, client, (game, side) =>
    requestRematch(game, side, request.round, rules.value),
  );
}

export async function nudgeRival(
  services: Services,
  request: RequestOf<'nudge'>,
  client: Client,
): Promise<Reply<GameUpdate>> {
  const seat = await findUnblockedSeat(services, request);
  if (!seat.ok) return seat;
  return changeAsSeat(services, request, client, (game, side) =>
    nudge(game, side, request.round, request.turn),
  );
}

export async function react(
  services: Services,
  request: RequestOf<'react'>,
  client: Client,
): Promise<Reply<null>> {
  const { code, reaction } = request;
  const seat = await findUnblockedSeat(services, request);
  if (!seat.ok) return seat;
  const { game, side } = seat.value;
  if (!(await services.limits.allows('react', `${code} ${side}`))) return refusal('too-many');
  services.broadcaster.announce(
    channelsOf(game, otherSide(side)),
    { type: 'reaction', code, reaction },
    client,
  );
  return accept(null);
}
