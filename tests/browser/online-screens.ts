import { PRESETS } from '../../src/engine/match/presets.ts';
import { stageOf } from '../../src/modes/online/sync/game-stage.ts';
import { newSeat } from '../../src/modes/online/sync/replica-storage.ts';
import { toText } from '../../src/storage/formats/envelope.ts';
import { PLAYER_FORMAT } from '../../src/storage/formats/player-format.ts';
import { SEAT_FORMAT } from '../../src/storage/formats/seat-format.ts';
import { Player } from '../../tools/online/player.ts';
import { HOUSE } from '../support/boards.ts';
import { exchangeShots, place, seat, winWithoutMissing } from '../support/online-games.ts';

export const seatEntry = ({ code, secret, view }) => [
  `seat:${code}`,
  toText(SEAT_FORMAT, {
    ...newSeat({ code, secret }),
    rival: view.rival ?? '',
    preset: 'sea',
    stage: stageOf(view),
    view,
  }),
];

/** The device takes the player's name and avatar from the server. */
export const playerEntry = ({ secret: key }, profile) => [
  'player',
  toText(PLAYER_FORMAT, {
    key,
    profile,
    hasMoved: true,
    rivals: [],
    challenges: [],
    rooms: [],
    postedDailies: [],
  }),
];

async function firstRound(players) {
  await place(players);
  await winWithoutMissing(players);
}

async function secondRound(players, isHostsTurn = true) {
  await firstRound(players);
  for (const player of players) await player.send({ type: 'rematch', round: 1 });
  await players[0].watch();
  const [first] = await place(players);
  await exchangeShots(
    players,
    [[...players[1].water], [...players[0].water]],
    (first === players[0]) === isHostsTurn ? 6 : 7,
  );
}

const rematchIn = (rules) => async (players) => {
  await firstRound(players);
  await players[1].send({ type: 'rematch', round: 1, rules });
};

/**
 * How to bring an online game to each state. The page then gets the host's player, unless `isStranger` is set. The
 * guest leaves, unless `stays` is set. `query` gives the address, if it is not the game's.
 */
const SET_UPS = {
  open: { isAlone: true, isStranger: true },
  sonar: { isAlone: true, isStranger: true, rules: PRESETS.sonar },
  house: { isAlone: true, isStranger: true, rules: HOUSE },
  full: { isStranger: true },
  invited: { isAlone: true },
  placing: { stays: true },
  waiting: { play: ([host]) => host.act({ type: 'place', fleet: host.fleet }) },
  'called off': { play: ([, guest]) => guest.send({ type: 'call-off', round: 1 }) },
  battle: { stays: true, play: secondRound },
  away: { isTimed: false, rules: PRESETS.mini, play: (players) => secondRound(players, false) },
  armed: { rules: HOUSE, play: place },
  over: { stays: true, play: rematchIn() },
  'new rules': { play: rematchIn(HOUSE) },
  rivals: { play: firstRound, query: () => '' },
  'play again': { play: firstRound, query: (_, { id }) => `mode=online&rival=${id}` },
  challenged: {
    async play([host, guest], { id }) {
      await firstRound([host, guest]);
      await guest.invite(HOUSE, true, '', { rival: id });
    },
    query: ([, guest]) => `join=${guest.code}`,
  },
  moving: { query: ([, guest]) => `mode=online#player=${guest.secret}` },
};

let stayer = null;

/** Creates a real online game. Returns its address, and the storage entries of a device that plays it. */
export async function onlineGameIn(state, address, names) {
  const { isAlone, isStranger, stays, play, query, rules = PRESETS.sea, isTimed = true } = SET_UPS[state];
  stayer?.socket.close();
  // The socket of a guest who stays must not keep the tests from ending.
  const players = Array.from(
    { length: isAlone ? 1 : 2 },
    () => new Player(address, { autoUnref: true, reconnection: false }),
  );
  const profiles = await Promise.all(
    players.map((player, side) => player.register(names[side], ['pirate', 'viking'][side])),
  );
  await seat(players, { rules, isTimed });
  await play?.(players, profiles[0]);
  await players[0].watch();
  stayer = stays ? players[1] : null;
  stayer?.socket.on('announcement', ({ isHere }) => isHere && void players[1].watch().catch(() => 'closed'));
  for (const player of players) if (player !== stayer) player.socket.close();
  return {
    query: query?.(players, profiles[1]) ?? `join=${players[0].code}`,
    entries: isStranger ? [] : [seatEntry(players[0]), playerEntry(players[0], profiles[0])],
  };
}
