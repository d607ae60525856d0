import { setTimeout as delay } from 'node:timers/promises';
import { allCells } from '../../src/engine/board/cells.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { blankView, mayFire, shellsOf, viewAfter } from '../../src/engine/match/view.ts';
import { randomFor } from '../../src/engine/random.ts';
import { expectOk } from '../../src/engine/result.ts';
import { anyAttack } from './boards.ts';

export const fire = (cell) => ({ type: 'fire', cells: [cell] });

/** Seats two players in a new online game. Gives each a `fleet`, and a list of the `water` cells around it. */
export async function seat([host, guest], { rules = PRESETS.mini, isTimed = false, names = [] } = {}) {
  await host.invite(rules, isTimed, names[0]);
  await guest?.join(host.code, names[1]);
  for (const [side, player] of [host, guest].filter(Boolean).entries()) {
    player.fleet = fleetFor(`fleet ${side}`, rules);
    player.water = allCells(rules.size).filter((cell) => !player.fleet.flat().includes(cell));
  }
  return [host, guest];
}

/** Places both fleets, and returns the players in the order in which they fire. */
export async function place(players) {
  for (const player of players) expectOk(await player.act({ type: 'place', fleet: player.fleet }));
  await Promise.all(players.map((player) => player.watch()));
  return players[0].view.viewerStarts ? players : players.toReversed();
}

/**
 * The player to move fires at the next open cell in their list of `aims`. Stops after `shots` shots, or when
 * the game ends.
 */
export async function exchangeShots(players, aims, shots = Number.POSITIVE_INFINITY) {
  let { events } = await players[0].watch();
  let turn = players[0].turn;
  let shooter = events.at(-1).isViewersTurn ? 0 : 1;
  for (let fired = 0; fired < shots && !events.at(-1).outcome; fired++, turn++) {
    const shoot = () => players[shooter].act(fire(aims[shooter].shift()), turn);
    let reply = await shoot();
    while (reply.refusal?.code === 'beside-wreck') reply = await shoot();
    ({ events } = expectOk(reply));
    if (!events.at(-1).isViewersTurn) shooter = 1 - shooter;
  }
  await Promise.all(players.map((player) => player.watch()));
}

async function matchViewOf(player, rules) {
  const { events, viewerStarts } = await player.watch();
  return events.reduce(viewAfter, blankView({ rules, viewerStarts, isHunt: false }));
}

const attackIn = (view, random) => anyAttack(view.opponent.chart, shellsOf(view), random);

/** Both players attack at random until the game ends. Each knows only what its seat was sent. */
export async function playAtRandom(players, rules) {
  const random = randomFor('skirmish', 'attacks');
  for (let side = 0; ; side = 1 - side) {
    const view = await matchViewOf(players[side], rules);
    if (view.outcome) return;
    if (mayFire(view)) expectOk(await players[side].act(attackIn(view, random), view.turn));
  }
}

/**
 * Does the next thing that a seated player can do, if any: places, attacks at random, or asks for a rematch.
 */
export async function takeNextStep(player, rules, random) {
  const view = await matchViewOf(player, rules);
  if (view.outcome) await player.send({ type: 'rematch', round: player.view.round });
  else if (mayFire(view)) await player.act(attackIn(view, random), view.turn);
  else if (!view.own?.ships.length) await player.act({ type: 'place', fleet: player.fleet });
}

/** The first player sinks the other's fleet without a miss. */
export const winWithoutMissing = (players) =>
  exchangeShots(players, [players[1].fleet.flat(), [...players[0].water]]);

/** Resolves with the next announcement of a type. */
export function nextAnnouncement({ socket }, type, matches = () => true) {
  return new Promise((resolve) =>
    socket.on(
      'announcement',
      (announcement) => announcement.type === type && matches(announcement) && resolve(announcement),
    ),
  );
}

/** Each player repeats their presence until the other has been told of it. */
export async function untilAnnouncementsCross(players) {
  for (const [side, player] of players.entries()) {
    let isReceived = false;
    void nextAnnouncement(player, 'presence').then(() => (isReceived = true));
    while (!isReceived) await players[1 - side].watch().then(() => delay(20));
  }
}
