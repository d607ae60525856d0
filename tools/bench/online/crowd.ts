import { setTimeout as delay } from 'node:timers/promises';
import { PRESETS } from '../../../src/engine/match/presets.ts';
import { fleetFor } from '../../../src/engine/match/seeds.ts';
import { expectOk, required } from '../../../src/engine/result.ts';
import { allCells, range } from '../../../src/engine/sea/cells.ts';
import type { Announcement } from '../../../src/protocol/replies.ts';
import { POLL_MS } from '../../../src/protocol/requests.ts';
import { connect, type Options, Player } from '../../online/player.ts';

export const GAMES = 1000;
const SEATED_AT_ONCE = 50;
/** The longest games, whose rows are the largest. Every shot misses, so none ends while it is measured. */
export const RULES = PRESETS.standard;
export const FLEET = fleetFor('bench', RULES);
export const WATER = allCells(RULES.size).filter((cell) => !FLEET.flat().includes(cell));
/** A move that has not arrived by then counts as having taken that long. */
const LOST_MS = POLL_MS;
/** So that the relay's requests are as long as the game's. */
const RELAY_SECRET = '0'.repeat(32);

type Seat = Pick<Player, 'socket' | 'ask'>;

/** The relay's messages are not the game's, so they are not checked as a player's are. */
async function seatAtRelay(address: string, options: Options, code: string): Promise<Seat> {
  const socket = connect(address, options);
  const ask: Seat['ask'] = (request) =>
    socket.timeout(LOST_MS).emitWithAck('request', { code, secret: RELAY_SECRET, ...request });
  await ask({ type: 'watch' });
  return { socket, ask };
}

class Duel {
  private turn = 0;
  private onHeard: (() => void) | undefined;

  /** In the order in which they fire. */
  constructor(readonly players: readonly Seat[]) {
    for (const { socket } of players)
      socket.on('announcement', ({ type }: Announcement) => type === 'change' && this.onHeard?.());
  }

  get hasShotsLeft(): boolean {
    return this.turn < WATER.length * 2;
  }

  /** Gives the milliseconds from sending a shot until the other player has it. */
  async shoot(): Promise<number> {
    const turn = this.turn++;
    const action = { type: 'fire', cells: [WATER[turn >> 1]] };
    const sent = performance.now();
    const heard = new Promise<number>((resolve) => {
      const lost = setTimeout(resolve, LOST_MS, LOST_MS);
      this.onHeard = () => {
        clearTimeout(lost);
        resolve(performance.now() - sent);
      };
    });
    expectOk(await required(this.players[turn % 2], 'player').ask({ type: 'act', round: 1, turn, action }));
    return heard;
  }
}

export async function seatDuel(
  number: number,
  addresses: readonly string[],
  isRelay: boolean,
): Promise<Duel> {
  // Each game comes from an address of its own, as a proxy on loopback would say.
  const options = { extraHeaders: { 'x-forwarded-for': `10.0.${number >> 8}.${number & 255}` } };
  if (isRelay)
    return new Duel(
      await Promise.all(range(2).map(() => seatAtRelay(addresses[0] ?? '', options, `game ${number}`))),
    );
  const [host, guest] = [
    new Player(addresses[0] ?? '', options),
    new Player(addresses.at(-1) ?? '', options),
  ];
  await host.invite(RULES);
  await guest.join(host.code);
  for (const player of [host, guest]) expectOk(await player.act({ type: 'place', fleet: FLEET }, 0));
  return new Duel(host.view.viewerStarts ? [host, guest] : [guest, host]);
}

/** A thousand games, each on two sockets. With two addresses, the players of a game are on different ones. */
export class Crowd {
  private constructor(private readonly duels: readonly Duel[]) {}

  static async seat(addresses: readonly string[], isRelay = false): Promise<Crowd> {
    const duels: Duel[] = [];
    while (duels.length < GAMES) {
      const numbers = range(SEATED_AT_ONCE).map((each) => duels.length + each);
      duels.push(...(await Promise.all(numbers.map((number) => seatDuel(number, addresses, isRelay)))));
    }
    return new Crowd(duels);
  }

  /**
   * A move a second in each game, with each player's regular call for news. Gives how long each move took from
   * the moment that it was due, so a backlog counts against the server.
   */
  async playPaced(seconds: number): Promise<number[]> {
    const [start, delays] = [performance.now(), [] as number[]];
    const play = async (duel: Duel, number: number): Promise<void> => {
      for (const second of range(seconds)) {
        const due = start + (second + number / GAMES) * 1000;
        await delay(due - performance.now());
        const lateBy = Math.max(0, performance.now() - due);
        delays.push(lateBy + (await duel.shoot()));
        for (const [side, player] of duel.players.entries())
          if (player instanceof Player && (second + number + side * 5) % (POLL_MS / 1000) === 0)
            await player.watch(player.view.version);
      }
    };
    await Promise.all(this.duels.map(play));
    return delays;
  }

  /** Each game makes its next move as soon as the last has arrived. Gives the number of moves. */
  async playFlatOut(movesEach: number): Promise<number> {
    let moves = 0;
    const play = async (duel: Duel): Promise<void> => {
      for (let made = 0; made < movesEach && duel.hasShotsLeft; made++, moves++) await duel.shoot();
    };
    await Promise.all(this.duels.map(play));
    return moves;
  }

  leave(): void {
    for (const { players } of this.duels) for (const { socket } of players) socket.close();
  }
}
