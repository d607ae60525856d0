// The requests that create an online game and fill its seats.
import { accept } from '../../src/engine/result.ts';
import type { Invitation, OnlineGameView } from '../../src/protocol/replies.ts';
import type { RequestOf } from '../../src/protocol/requests.ts';
import { type Client, type Reply, refusal } from '../client.ts';
import type { Player } from '../players/player.ts';
import { codeFor, hashOf, randomSide } from '../secrets.ts';
import type { Services } from '../services.ts';
import { checkRules } from './invitation-rules.ts';
import {
  declineChallenge,
  joinGame,
  newOnlineGame,
  type OnlineGame,
  requireFreeSeat,
  seatOf,
  sideOf,
  type Terms,
} from './online-game.ts';
import { isBlockedBy } from './seat-requests.ts';
import { invitationTo, viewFor } from './views.ts';

/** Stores a new game under the first free code. If the request was sent before, returns the game that it made. */
async function create(
  { games, updates, connection }: Services,
  { secret, key = secret }: RequestOf<'invite'>,
  terms: Terms,
  client: Client,
): Promise<Reply<OnlineGameView>> {
  for (let attempt = 0; ; attempt++) {
    const made = newOnlineGame(codeFor(secret, attempt), terms, Date.now());
    const game = (await updates.add(made, client)) ? made : await games.find(made.code);
    // The code was free, so what stopped the game is an open challenge between the two players.
    if (!game) return refusal('already-challenged');
    if (sideOf(game, hashOf(key)) === 0) return accept(viewFor(game, 0, 0, connection.clock));
  }
}

/** Only a past opponent can be challenged. */
async function findChallenged(
  { players, playerGames }: Services,
  host: Player,
  rivalId: string,
): Promise<Reply<Player>> {
  const shared = await playerGames.shared(host.id, rivalId);
  const rival = shared.find(({ is_joined }) => is_joined);
  if (!rival) return refusal('unknown-rival');
  if ((await players.blockedBy(rival.id)).includes(host.id)) return refusal('blocked');
  return accept({ id: rival.id, keyHash: rival.keyHash, name: rival.name, avatar: rival.avatar });
}

export async function invite(
  services: Services,
  request: RequestOf<'invite'>,
  client: Client,
): Promise<Reply<OnlineGameView>> {
  const { secret, key, name, isTimed, language = null, path = null } = request;
  if (!(await services.limits.allows('invite', client.address))) return refusal('too-many');
  const rules = await checkRules(request.rules, client.address);
  if (!rules.ok) return rules;
  const player = key === undefined ? undefined : await services.players.find(hashOf(key));
  if (!player && (key !== undefined || request.rival !== undefined)) return refusal('unknown-player');
  const host = player ? seatOf(player) : { player: null, secretHash: hashOf(secret), name };
  const terms = { seats: [host], rules: rules.value, first: randomSide(), isTimed, language, sitePath: path };
  if (!player || request.rival === undefined) return create(services, request, terms, client);

  const rival = await findChallenged(services, player, request.rival);
  return rival.ok
    ? create(services, request, { ...terms, seats: [host, seatOf(rival.value)] }, client)
    : rival;
}

/** A game whose second seat anybody with the code may take. */
export async function findOpenGame({ games }: Services, code: string): Promise<Reply<OnlineGame>> {
  const game = await games.find(code);
  if (!game) return refusal('unknown-game');
  const free = requireFreeSeat(game);
  return free.ok ? free : refusal(free.refusal);
}

export async function look(services: Services, { code }: RequestOf<'look'>): Promise<Reply<Invitation>> {
  const game = await findOpenGame(services, code);
  return game.ok ? accept(invitationTo(game.value)) : game;
}

export async function join(
  services: Services,
  { code, secret, key, name }: RequestOf<'join'>,
  client: Client,
): Promise<Reply<OnlineGameView>> {
  const { players, games, updates, connection } = services;
  const hash = hashOf(key ?? secret);
  const [player, game] = key === undefined ? [] : await Promise.all([players.find(hash), games.find(code)]);
  if (key !== undefined && !player) return refusal('unknown-player');
  if (game && !game.isJoined && (await isBlockedBy(services, game.seats[0]?.player, player)))
    return refusal('blocked');
  const guest = player ? seatOf(player) : { player: null, secretHash: hash, name };
  const change = await updates.change(code, client, (latest) => joinGame(latest, hash, guest, Date.now()));
  if (!change.ok) return refusal(change.refusal);
  const { after } = change.value;
  return accept(viewFor(after, sideOf(after, hash) ?? 1, 0, connection.clock));
}

export async function decline(
  { updates }: Services,
  { code, secret }: RequestOf<'decline'>,
  client: Client,
): Promise<Reply<null>> {
  const change = await updates.change(code, client, (game) => declineChallenge(game, hashOf(secret)));
  return change.ok ? accept(null) : refusal(change.refusal);
}
