import { setTimeout as delay } from 'node:timers/promises';
import { range } from '../../../src/engine/board/cells.ts';
import { POLL_MS } from '../../../src/protocol/requests.ts';
import { LOST_MS, type LoadGame, startGame } from './load-game.ts';

const GAMES = 1000;
const START_BATCH_SIZE = 250;

/** Plays many games, each on two sockets. */
export class LoadGenerator {
  private constructor(readonly games: readonly LoadGame[]) {}

  static async start(addresses: readonly string[], isRelay = false, count = GAMES): Promise<LoadGenerator> {
    const games: LoadGame[] = [];
    while (games.length < count) {
      const numbers = range(START_BATCH_SIZE).map((each) => games.length + each);
      games.push(...(await Promise.all(numbers.map((number) => startGame(number, addresses, isRelay)))));
    }
    return new LoadGenerator(games);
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
        for (const [side, seat] of game.seats.entries())
          if ((second + number + side * 5) % (POLL_MS / 1000) === 0) await seat.poll(game.version);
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
    for (const { seats } of this.games) for (const { socket } of seats) socket.close();
  }
}
