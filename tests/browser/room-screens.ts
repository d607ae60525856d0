import { Kysely } from 'kysely';
import { sqliteDialect } from '../../server/store/sqlite.ts';
import { range } from '../../src/engine/board/cells.ts';
import { dailyFleet } from '../../src/engine/match/daily.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { SAILORS } from '../../src/modes/online/sailors.ts';
import { dateOf } from '../../src/storage/results/entry.ts';
import { Member } from '../../tools/online/member.ts';
import { fire, place } from '../support/online-games.ts';
import {
  beginRound,
  finish,
  fireAt,
  rewriteRace,
  skipTime,
  startRace,
  startTournament,
} from '../support/rooms.ts';
import { playerEntry } from './online-screens.ts';

async function inRound(members, database) {
  await startRace(members[0], members);
  const sea = await beginRound(database, members, 1);
  await finish(members[1], sea, 12);
  await fireAt(members[2], sea.ships.slice(0, 2));
  return sea;
}

/** The round's end is put in the future, so that its results stay on screen. */
async function afterRound(members, database, change) {
  const [host] = members;
  await finish(host, await inRound(members, database), 14);
  await skipTime(database, host.roomCode, 90);
  await host.until(({ results }) => results);
  await rewriteRace(database, host.roomCode, change ?? (({ endedAt }) => ({ endedAt: endedAt + 600_000 })));
}

async function withDailies(members) {
  for (const [index, member] of members.entries())
    for (const daysAgo of [7, 1, 0, -1]) {
      const date = dateOf(Math.floor(Date.now() / 86_400_000) - daysAgo);
      const actions = [...(index === 1 ? [{ type: 'hint' }] : []), ...dailyFleet(date).flat().map(fire)];
      await member.send({ type: 'post-daily', date, actions, isLate: index === 1 });
    }
}

/** Draws again while the host has a bye, so that the screen always has the same controls. */
async function inKnockout([host]) {
  await host.watchRoom({ details: ['bracket'] });
  for (let tournament = 1; ; tournament++) {
    await startTournament(host);
    const { bracket } = await host.until((view) => view.tournament?.number === tournament && view.bracket);
    if (bracket.matches.find(({ sides }) => sides.includes(host.id)).winner === null) return;
    await host.ask({ type: 'stop-tournament', tournament });
    await host.until((view) => !view.tournament);
  }
}

async function decided(members, format) {
  const [host] = members;
  await host.watchRoom({ details: ['bracket'] });
  await startTournament(host, { format });
  for (const done = new Set(); ; ) {
    const next = ({ bracket }) =>
      bracket?.matches.findIndex(({ stage }, index) => stage === 'playing' && !done.has(index));
    const view = await host.until((each) => each.tournament?.winners.length > 0 || next(each) >= 0);
    if (view.tournament.winners.length > 0) return;
    const match = next(view);
    done.add(match);
    await host.ask({
      type: 'decide-match',
      tournament: 1,
      match,
      winner: Math.min(...view.bracket.matches[match].sides),
    });
  }
}

/** How to bring a room to each state. The page gets the host's player, or else that of the member at `seat`. */
const SET_UPS = {
  lobby: { size: 3 },
  guest: { seat: 1, play: ([host]) => host.ask({ type: 'set-room', rules: 'arsenal' }) },
  stranger: { seat: null },
  crowd: { size: 40 },
  hunt: inRound,
  async weapons(members, database) {
    await members[0].ask({ type: 'set-room', rules: 'arsenal' });
    await inRound(members, database);
  },
  finished: { seat: 1, play: inRound },
  'crowded hunt': { size: 40, play: inRound },
  results: afterRound,
  podium: (members, database) =>
    afterRound(members, database, ({ endedAt }) => ({ isOver: true, endedAt: endedAt - 10_000 })),
  daily: withDailies,
  'four members': {},
  knockout: { size: 7, play: inKnockout },
  'large knockout': { size: 40, play: ([host]) => startTournament(host) },
  league: ([host]) => startTournament(host, { format: 'all-play-all' }),
  final: {
    size: 2,
    async play(members) {
      await startTournament(members[0]);
      for (const member of members) {
        member.code = (await member.until(({ nextGame }) => nextGame)).nextGame.code;
        await Object.assign(member, { fleet: fleetFor('a', PRESETS.sonar) }).watch();
      }
      const [first, second] = await place(members);
      await first.act(fire(first.fleet[0][0]), 0);
      await second.act(fire(first.fleet[1][0]), 1);
    },
  },
  champion: { size: 3, play: (members) => decided(members, 'knockout') },
};

let stayers = [];
let addresses = 0;

/** Creates a real room. Returns its address, and the storage entries of a member's device. */
export async function roomIn(state, address, names) {
  const setUp = SET_UPS[state];
  const { size = 4, seat = 0, play } = typeof setUp === 'function' ? { play: setUp } : setUp;
  for (const { socket } of stayers) socket.close();
  // Each room comes from an address of its own, or a sweep would run into the limits.
  const extraHeaders = { 'x-forwarded-for': `2001:db8:${process.pid % 9999}:${++addresses}::1` };
  const members = range(size).map(
    () => new Member(address, { autoUnref: true, reconnection: false, extraHeaders }),
  );
  stayers = members;
  const profiles = await Promise.all(
    members.map((member, index) => member.register(names[index % 2], SAILORS[index % SAILORS.length])),
  );
  const code = await members[0].createRoom('WWW Magnificent Crew');
  await Promise.all(members.slice(1).map((member) => member.joinRoom(code)));
  const database = new Kysely({ dialect: sqliteDialect('test-results/data') });
  await play?.(members, database);
  await database.destroy();
  return {
    query: `room=${code}`,
    entries: seat === null ? [] : [playerEntry(members[seat], profiles[seat])],
  };
}
