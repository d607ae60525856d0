import { setTimeout as delay } from 'node:timers/promises';
import { allCells, range } from '../../../src/engine/board/cells.ts';
import { PRESETS } from '../../../src/engine/match/presets.ts';
import { fleetFor } from '../../../src/engine/match/seeds.ts';
import { expectOk, required } from '../../../src/engine/result.ts';
import type { Broadcast } from '../../../src/protocol/replies.ts';
import { HANDSHAKE, POLL_MS } from '../../../src/protocol/requests.ts';
import { connect, type Options, Player } from '../../online/player.ts';

const GAMES = 1000;
const START_BATCH_SIZE = 250;
/** Standard has the longest games. Every shot misses, so no game ends during a run. */
export const RULES = PRESETS.standard;
export const FLEET = fleetFor('bench', RULES);
export const WATER = allCells(RULES.size).filter((cell) => !FLEET.flat().includes(cell));
/** A move that has not arrived after this long is counted as having taken this long. */
const LOST_MS = POLL_MS;
/** Makes the relay's requests as long as the real server's. */
const RELAY_SECRET = '0'.repeat(32);

type Seat = Pick<Player, 'socket' | 'send'>;

/** The relay does not speak the game's protocol, so its messages are not validated. */
async function seatAtRelay(address: string, options: Options, code: string): Promise<Seat> {
  const socket = connect(address, options);
  const send: Seat['send'] = (request) =>
    socket.timeout(LOST_MS).emitWithAck('request', { code, secret: RELAY_SECRET, ...request });
  await send({ type: 'watch' });
  return { socket, send };
}

class LoadGame {
  private turn = 0;
  private onReceived: (() => void) | undefined;

  /** `players` are in the order in which they fire. */
  constructor(readonly players: readonly Seat[]) {
    for (const { socket } of players)
      socket.on('announcement', ({ type }: Broadcast) => type !== 'presence' && this.onReceived?.());
  }

  get hasShotsLeft(): boolean {
    return this.turn < WATER.length * 2;
  }

  /** Returns the milliseconds from sending a shot until the opponent receives it. */
  async shoot(): Promise<number> {
    const turn = this.turn++;
    const action = { type: 'fire', cells: [WATER[turn >> 1]] };
    const sent = performance.now();
    const received = new Promise<number>((resolve) => {
      const lost = setTimeout(resolve, LOST_MS, LOST_MS);
      this.onReceived = () => {
        clearTimeout(lost);
        resolve(performance.now() - sent);
      };
    });
    expectOk(await required(this.players[turn % 2], 'player').send({ type: 'act', round: 1, turn, action }));
    return received;
  }
}

/** What a page with its game on screen sends with each poll. */
export async function poll(player: Player, isIdle = false): Promise<void> {
  await player.sync({ versions: { [player.code]: player.view.version }, isVisible: true });
  expectOk(await player.send({ type: 'watch', isHere: true, version: player.view.version, isIdle }));
}

export async function startGame(
  number: number,
  addresses: readonly string[],
  isRelay: boolean,
): Promise<LoadGame> {
  // Each game gets its own client address, as if it came through a proxy on loopback.
  const options = {
    auth: HANDSHAKE,
    extraHeaders: { 'x-forwarded-for': `10.0.${number >> 8}.${number & 255}` },
  };
  if (isRelay)
    return new LoadGame(
      await Promise.all(range(2).map(() => seatAtRelay(addresses[0] ?? '', options, `game ${number}`))),
    );
  const [host, guest] = [
    new Player(addresses[number % addresses.length] ?? '', options),
    new Player(addresses[(number + 1) % addresses.length] ?? '', options),
  ];
  await Promise.all([host.register('Host'), guest.register('Guest')]);
  await Promise.all([host, guest].map((player) => player.sync({ isVisible: true })));
  await host.invite(RULES);
  await guest.join(host.code);
  for (const player of [host, guest]) expectOk(await player.act({ type: 'place', fleet: FLEET }, 0));
  return new LoadGame(host.view.viewerStarts ? [host, guest] : [guest, host]);
}

/** Plays many games, each on two sockets. Given several servers, the players of a game use different ones. */
export class LoadGenerator {
  private constructor(private readonly games: readonly LoadGame[]) {}

  static async start(addresses: readonly string[], isRelay = false, count = GAMES): Promise<LoadGenerator> {
    const games: LoadGame[] = [];
    while (games.length < count) {
      const numbers = range(START_BATCH_SIZE).map((each) => games.length + each);
      games.push(...(await Promise.all(numbers.map((number) => startGame(number, addresses, isRelay)))));
    }
    return new LoadGenerator(games);
  }

  get players(): Player[] {
    return this.games.flatMap(({ players }) => players.filter((player) => player instanceof Player));
  }

  /**
   * Makes one move a second in each game, and polls as the page does. Returns each move's delay from the
   * moment that it was due, so a backlog counts against the server.
   */
  async playPaced(seconds: number): Promise<number[]> {
    const [start, delays] = [performance.now(), [] as number[]];
    const play = async (game: LoadGame, number: number): Promise<void> => {
      for (const second of range(seconds)) {
        const due = start + (second + number / GAMES) * 1000;
        await delay(due - performance.now());
        const lateBy = Math.max(0, performance.now() - due);
        delays.push(lateBy + (await game.shoot()));
        for (const [side, player] of game.players.entries())
          if (player instanceof Player && (second + number + side * 5) % (POLL_MS / 1000) === 0)
            await poll(player);
      }
    };
    await Promise.all(this.games.map(play));
    return delays;
  }

  /** Each game makes its next move as soon as the last has arrived. Returns the number of moves. */
  async playAtFullSpeed(movesEach: number): Promise<number> {
    let moves = 0;
    const play = async (game: LoadGame): Promise<void> => {
      for (let made = 0; made < movesEach && game.hasShotsLeft; made++, moves++)
        if ((await game.shoot()) === LOST_MS) throw new Error('A move was never announced');
    };
    await Promise.all(this.games.map(play));
    return moves;
  }

  close(): void {
    for (const { players } of this.games) for (const { socket } of players) socket.close();
  }
}
