import type { Socket } from 'socket.io-client';
import * as v from 'valibot';
import { allCells, range } from '../../../src/engine/board/cells.ts';
import { PRESETS } from '../../../src/engine/match/presets.ts';
import { fleetFor } from '../../../src/engine/match/seeds.ts';
import { expectOk, required } from '../../../src/engine/result.ts';
import { Broadcast, GameUpdate, OnlineGameView, PlayerState } from '../../../src/protocol/replies.ts';
import { HANDSHAKE, POLL_MS } from '../../../src/protocol/requests.ts';
import { connect, freshSecret, Player } from '../../online/player.ts';

/** Standard has the longest games. Every shot misses, so no game ends during a run. */
export const RULES = PRESETS.standard;
export const FLEET = fleetFor('bench', RULES);
export const WATER = allCells(RULES.size).filter((cell) => !FLEET.flat().includes(cell));
/** A move that has not arrived after this long is counted as having taken this long. */
export const LOST_MS = POLL_MS;

/**
 * One page in a battle. It sends what the page sends, and validates all that it receives with the page's schemas. The
 * relay does not speak the game's protocol, so its messages are not validated.
 */
export class LoadSeat {
  onMove: (() => void) | undefined;

  constructor(
    readonly socket: Socket,
    private readonly code: string,
    private readonly secret: string,
    private readonly isValidated: boolean,
  ) {
    socket.off('announcement').on('announcement', (data: Broadcast) => {
      if ((isValidated ? v.parse(Broadcast, data) : data).type !== 'presence') this.onMove?.();
    });
  }

  fire(turn: number): Promise<void> {
    const { code, secret } = this;
    const action = { type: 'fire', cells: [WATER[turn >> 1]] };
    return this.send({ type: 'act', code, secret, round: 1, turn, action, isHere: true }, GameUpdate);
  }

  watch(version?: number, isIdle = false): Promise<void> {
    const { code, secret } = this;
    return this.send({ type: 'watch', code, secret, isHere: true, version, isIdle }, OnlineGameView);
  }

  async poll(version: number, isIdle = false): Promise<void> {
    const versions = { [this.code]: version };
    await this.send({ type: 'sync', key: this.secret, versions, seats: [], isVisible: true }, PlayerState);
    await this.watch(version, isIdle);
  }

  private async send(request: object, schema: v.GenericSchema): Promise<void> {
    const value = expectOk(await this.socket.timeout(LOST_MS).emitWithAck('request', request));
    if (this.isValidated) v.parse(schema, value);
  }
}

export class LoadGame {
  private turn = 0;

  /** `seats` are in the order in which they fire. */
  constructor(
    readonly seats: readonly LoadSeat[],
    private readonly firstVersion = 0,
  ) {}

  get version(): number {
    return this.firstVersion + this.turn;
  }

  get hasShotsLeft(): boolean {
    return this.turn < WATER.length * 2;
  }

  /** Returns the milliseconds from sending a shot until the opponent receives it. */
  async shoot(): Promise<number> {
    const turn = this.turn++;
    const sent = performance.now();
    const received = new Promise<number>((resolve) => {
      const lost = setTimeout(resolve, LOST_MS, LOST_MS);
      required(this.seats[1 - (turn % 2)], 'opponent').onMove = () => {
        clearTimeout(lost);
        resolve(performance.now() - sent);
      };
    });
    await required(this.seats[turn % 2], 'seat').fire(turn);
    return received;
  }
}

/** Given several servers, the two players use different ones. */
export async function startGame(
  number: number,
  addresses: readonly string[],
  isRelay = false,
): Promise<LoadGame> {
  // Each game gets its own client address, as if it came through a proxy on loopback.
  const options = {
    auth: HANDSHAKE,
    extraHeaders: { 'x-forwarded-for': `10.0.${number >> 8}.${number & 255}` },
  };
  const addressOf = (side: number): string => addresses[(number + side) % addresses.length] ?? '';
  if (isRelay) {
    const seats = range(2).map(
      (side) => new LoadSeat(connect(addressOf(side), options), `game ${number}`, freshSecret(), false),
    );
    await Promise.all(seats.map((seat) => seat.watch()));
    return new LoadGame(seats);
  }
  const [host, guest] = [new Player(addressOf(0), options), new Player(addressOf(1), options)];
  await Promise.all(
    [host, guest].map((player) => player.register('Player').then(() => player.sync({ isVisible: true }))),
  );
  await host.invite(RULES);
  await guest.join(host.code);
  for (const player of [host, guest]) expectOk(await player.act({ type: 'place', fleet: FLEET }, 0));
  const players = host.view.viewerStarts ? [host, guest] : [guest, host];
  return new LoadGame(
    players.map(({ socket, code, secret }) => new LoadSeat(socket, code, secret, true)),
    guest.view.version,
  );
}
