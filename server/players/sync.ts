// Tells a device the state of all its games, in one request.
import { accept } from '../../src/engine/result.ts';
import type { PlayerState } from '../../src/protocol/replies.ts';
import type { RequestOf } from '../../src/protocol/requests.ts';
import { type Client, type Reply, refusal } from '../client.ts';
import { channelFor } from '../games/channels.ts';
import { adoptSeat, requireFreeSeat, sideOf } from '../games/online-game.ts';
import { type FoundSeat, findSeat } from '../games/seat-requests.ts';
import { challengeIn, viewFor } from '../games/views.ts';
import { hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import { skipIfDamaged } from '../skip-damaged.ts';
import { type Player, publicPartOf } from './player.ts';

type Seat = RequestOf<'sync'>['seats'][number];

/** Opens a seat with its own secret, and gives it to the player if it has none. Null if the secret is refused. */
async function openSeat(
  services: Services,
  player: Player,
  seat: Seat,
  client: Client,
): Promise<FoundSeat | null> {
  const found = await findSeat(services, seat);
  if (!found.ok) return null;
  const { game, side } = found.value;
  const hash = hashOf(seat.secret);
  await client.listen(channelFor(game, side, hash));
  if (adoptSeat(game, side, player) === game) return found.value;
  const change = await services.updates.change(seat.code, client, (latest) =>
    accept(sideOf(latest, hash) === side ? adoptSeat(latest, side, player) : latest),
  );
  return change.ok && sideOf(change.value.after, hash) === side ? { game: change.value.after, side } : null;
}

export async function sync(
  services: Services,
  player: Player,
  { versions, seats, isVisible }: RequestOf<'sync'>,
  client: Client,
): Promise<Reply<PlayerState>> {
  const { games, playerGames, roomQueries, limits, connection, log } = services;
  client.setVisible(player.id, isVisible);
  await client.listen(player.keyHash);
  if (!(await limits.allows('download', player.id, 1 + seats.length))) return refusal('too-many');
  const opened = await Promise.all(
    seats.map((seat) => skipIfDamaged(openSeat(services, player, seat, client), log)),
  );
  const bySecret = new Map(opened.flatMap((seat) => (seat ? [[seat.game.code, seat] as const] : [])));

  const [listed, rooms] = await Promise.all([
    playerGames.current(player.id, [...new Set([...Object.keys(versions), ...bySecret.keys()])]),
    roomQueries.roomsOf(player.id),
  ]);
  const own = listed.filter(({ side, is_joined }) => side === 0 || is_joined);
  const changed = own.filter(({ code, version }) => versions[code] !== version && !bySecret.has(code));
  const challenged = listed.filter((row) => !own.includes(row) && !row.is_over);
  if (!(await limits.allows('download', player.id, changed.length))) return refusal('too-many');
  const read = (rows: typeof listed) =>
    Promise.all(rows.map(({ code }) => skipIfDamaged(games.find(code), log)));
  const [changedGames, challenges] = await Promise.all([read(changed), read(challenged)]);

  // The key is checked against each game again, because it may have been replaced since the request began.
  const byKey = changedGames.flatMap((game) => {
    const side = game && sideOf(game, player.keyHash);
    return game && side !== undefined ? { game, side } : [];
  });
  return accept({
    player: publicPartOf(player),
    // A device may hold the other seat of one of the player's games. It must go on using that seat's secret.
    codes: own
      .filter(({ code, side }) => (bySecret.get(code)?.side ?? side) === side)
      .map(({ code }) => code),
    refused: seats.filter((_, index) => opened[index] === null).map(({ code }) => code),
    views: [...bySecret.values(), ...byKey]
      .filter(({ game }) => versions[game.code] !== game.version)
      .map(({ game, side }) => viewFor(game, side, 0, connection.clock)),
    challenges: challenges.flatMap(
      (game) => (game && requireFreeSeat(game, player.keyHash).ok && challengeIn(game)) || [],
    ),
    rooms: rooms.map(({ code, name, member_count, racing_until }) => ({
      code,
      name,
      members: member_count,
      isRacing: racing_until > Date.now(),
    })),
  });
}
