import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/board/cells.ts';
import { expectOk } from '../../src/engine/result.ts';
import { fire, place, winWithoutMissing } from '../support/online-games.ts';
import { startTournament } from '../support/rooms.ts';
import { codeOf, LONG_WAIT, useHarness } from './harness.ts';

const harness = useHarness();

const FLEET = [[0, 1], [46], [48]];
const WATER = range(20).map((index) => 14 + index);

async function roomOf(...names) {
  const members = await harness.room(...names);
  for (const member of members) await member.watchRoom({ details: ['bracket'] });
  return members;
}

/** Opens the next game of two members, and places their fleets. Returns them in the order in which they fire. */
async function meet(one, other, fleets = [FLEET, FLEET]) {
  for (const [index, member] of [one, other].entries()) {
    const opponent = member === one ? other : one;
    const { nextGame } = await member.until((view) => view.nextGame?.opponent.id === opponent.id);
    Object.assign(member, { code: nextGame.code, fleet: fleets[index], water: WATER });
    await expect.poll(() => codeOf(member.send({ type: 'watch', isHere: true })), LONG_WAIT).toBe('accepted');
  }
  return place([one, other]);
}

async function beat(winner, loser) {
  await meet(winner, loser);
  await winWithoutMissing([winner, loser]);
}

/** The two members of the first match that is being played, in the order of their ids. */
async function nextPair(members, after = -1) {
  const isNext = ({ stage }, index) => stage === 'playing' && index > after;
  const { bracket } = await members[0].until((view) => view.bracket?.matches.some(isNext));
  const index = bracket.matches.findIndex(isNext);
  return { index, pair: members.filter(({ id }) => bracket.matches[index].sides.includes(id)) };
}

const winnersSeenBy = async (member) =>
  (await member.until(({ tournament }) => tournament?.winners.length > 0)).tournament.winners.map(
    ({ name }) => name,
  );

describe('a tournament', () => {
  test('as a knockout of three has a bye, ordinary games and one winner', async () => {
    const members = await roomOf('Marta', 'Tom', 'Ana');
    await startTournament(members[0]);
    const first = await nextPair(members);
    const listed = (await first.pair[0].sync()).views;
    expect(listed).toMatchObject([
      { room: members[0].roomCode, isTimed: false, rival: first.pair[1].room.you.name },
    ]);
    await beat(...first.pair);
    expect(await codeOf(first.pair[1].send({ type: 'rematch', round: 1 }))).toBe('tournament-game');
    const final = await nextPair(members, first.index);
    expect(final.pair).not.toContain(first.pair[1]);
    await beat(...final.pair);
    for (const member of members) expect(await winnersSeenBy(member)).toEqual([final.pair[0].room.you.name]);
    expect(members[0].room.bracket.matches.map(({ stage }) => stage)).toEqual([
      'decided',
      'played',
      'played',
    ]);
  });

  test('live is timed and takes only those who are here, and all play all ranks by wins', async () => {
    const [away, ...members] = (await roomOf('Marta', 'Tom', 'Ana', 'Away')).toReversed();
    const host = members[2];
    await away.unwatchRoom();
    await host.until(({ faces }) => faces.map(({ id }) => id).join() === '1,2,3');
    await startTournament(host, { format: 'all-play-all', isLive: true });
    for (let index = -1, played = 0; played < 3; played++) {
      const next = await nextPair(members, index);
      await beat(...next.pair);
      expect(next.pair[0].view.isTimed).toBe(true);
      ({ index } = next);
    }
    expect(await winnersSeenBy(host)).toEqual(['Ana']);
    expect(host.room.bracket.entrants.map(({ name, wins }) => `${name} ${wins}`)).toEqual([
      'Ana 2',
      'Tom 1',
      'Marta 0',
    ]);
  });

  test('lets the host decide a game, which ends it, and gives a game to whoever’s opponent quits', async () => {
    const members = await roomOf('Marta', 'Tom', 'Ana', 'Noor');
    const [host] = members;
    await startTournament(host);
    const [first, second] = [await nextPair(members), await nextPair(members, 0)];
    await meet(...first.pair);
    const decide = (winner) => host.ask({ type: 'decide-match', tournament: 1, match: 0, winner: winner.id });
    expect(await codeOf(decide(second.pair[0]))).toBe('unknown-member');
    for (const _ of range(2)) expectOk(await decide(first.pair[0]));
    expect(await codeOf(decide(first.pair[1]))).toBe('stale');
    expect((await first.pair[0].watch()).calledOffBy).toBe('rival');

    const { nextGame } = await second.pair[1].until((view) => view.nextGame);
    expectOk(await second.pair[1].send({ type: 'call-off', code: nextGame.code, round: 1 }));
    const final = await nextPair(members, 1);
    expect(final.pair).toEqual(
      members.filter((member) => member === first.pair[0] || member === second.pair[0]),
    );
    expectOk(await final.pair[1].ask({ type: 'leave-room' }));
    expect(await winnersSeenBy(host)).toEqual([final.pair[0].room.you.name]);
    expect(host.room.bracket.entrants[1]).toMatchObject({ name: '', hasLeft: true });
  });

  test('calls its players by their names in the room', async () => {
    const [host, guest] = await roomOf('', 'Rude');
    expectOk(await host.ask({ type: 'rename-member', member: guest.id, name: 'Tom' }));
    await startTournament(host);
    await meet(host, guest);
    expect([host.view.rival, guest.view.rival]).toEqual(['Tom', 'Player 1']);
  });

  test('that is stopped calls its games off, and another can start', async () => {
    const [host, guest] = await roomOf('Marta', 'Tom');
    await startTournament(host);
    await meet(host, guest);
    expect(
      await codeOf(host.ask({ type: 'start-tournament', tournament: 2, format: 'knockout', isLive: false })),
    ).toBe('still-on');
    expectOk(await host.ask({ type: 'stop-tournament', tournament: 1 }));
    expect((await guest.watch()).calledOffBy).not.toBeNull();
    await host.until(({ tournament }) => tournament === null);
    await startTournament(host);
  });

  test('leaves no game open after starts and stops that overlap', async () => {
    const [host] = await roomOf('Marta', 'Tom', 'Ana', 'Noor');
    const second = Object.assign(await harness.member(1), {
      secret: host.secret,
      isRegistered: true,
      roomCode: host.roomCode,
    });
    for (const tournament of range(8).map((index) => index + 1)) {
      const stop = { type: 'stop-tournament', tournament };
      await Promise.all([startTournament(host, { tournament }), second.ask(stop), host.ask(stop)]);
      expectOk(await host.ask(stop));
    }
    const open = harness.store.database
      .selectFrom('miniflota_games')
      .select('code')
      .where('room', '=', host.roomCode)
      .where('is_over', '=', 0);
    await expect.poll(() => open.execute(), LONG_WAIT).toEqual([]);
  });

  test('goes on when games are damaged, even while one of them is watched', async () => {
    const members = await roomOf('Marta', 'Tom', 'Ana', 'Noor');
    const [host] = members;
    await startTournament(host);
    const pairs = [await nextPair(members), await nextPair(members, 0)];
    const [lost, unreadable] = await Promise.all(
      pairs.map(async ({ pair }) => (await pair[0].until((view) => view.nextGame)).nextGame.code),
    );
    const { database } = harness.store;
    await database.deleteFrom('miniflota_seats').where('code', '=', lost).execute();
    await database
      .updateTable('miniflota_games')
      .set({ move_count: 9 })
      .where('code', '=', unreadable)
      .execute();
    // Otherwise the server would go on with its cached copies.
    await database
      .updateTable('miniflota_games')
      .set({ version: 100 })
      .where('code', 'in', [lost, unreadable])
      .execute();
    await host.watchRoom({ match: 1, details: ['bracket'] });
    expectOk(await host.ask({ type: 'decide-match', tournament: 1, match: 1, winner: pairs[1].pair[0].id }));
    await pairs[0].pair[0].until(({ nextGame }) => nextGame.code !== lost);
    await host.until(({ bracket }) => bracket.matches[1].stage === 'decided');
  });

  test('is put right by the next server, if one has died between a game’s end and the room’s change', async () => {
    const members = await roomOf('Marta', 'Tom', 'Ana');
    await startTournament(members[0]);
    const { pair } = await nextPair(members);
    await meet(...pair);
    for (const member of members) await member.unwatchRoom();
    const servers = [...new Set(harness.servers)];
    for (const server of servers) await server.stop();
    const games = harness.store.database.updateTable('miniflota_games');
    await games.set({ called_off_by: 0, is_over: 1 }).where('code', '=', pair[0].code).execute();
    await Promise.all(servers.map((server) => server.start()));
    const withBye = members.find((member) => !pair.includes(member));
    await expect.poll(async () => (await withBye.sync()).codes.length, LONG_WAIT).toBe(1);
  });

  test('needs two entrants, and all play all takes 16', async () => {
    const [host] = await roomOf('Marta');
    const start = (format) => host.ask({ type: 'start-tournament', tournament: 1, format, isLive: false });
    expect(await codeOf(start('knockout'))).toBe('too-few');
    await Promise.all(
      range(16).map(async (index) =>
        (await harness.member(index % 2, 'P')).send({ type: 'join-room', code: host.roomCode }),
      ),
    );
    expect(await codeOf(start('all-play-all'))).toBe('too-many-entrants');
    expectOk(await start('knockout'));
  });

  test('until the end, sends a spectator the same about two fleets that answer alike', async () => {
    const framesUnder = async (fleet) => {
      const [host, guest] = await roomOf('Same', 'Same');
      await startTournament(host);
      const onlooker = await harness.member(1, 'Ana');
      await onlooker.joinRoom(host.roomCode);
      const players = await meet(host, guest, [fleet, fleet]);
      await onlooker.watchRoom({ match: 0, details: ['bracket'] });
      const { spectated } = await onlooker.until((view) => view.spectated);
      for (const [turn, cell] of [14, 14, 0, 0, 1, 1].entries())
        expectOk(await players[turn % 2].act(fire(cell), turn));
      await onlooker.until((view) => view.spectated === spectated + 6);
      const spectate = async () =>
        expectOk(await onlooker.ask({ type: 'spectate', tournament: 1, match: 0, from: 0 }));
      const game = await spectate();
      expectOk(await players[0].act({ type: 'resign' }, 6));
      expect((await spectate()).events.at(-1)).toMatchObject({ ownFleet: fleet, enemyFleet: fleet });
      // The draw and the toss are random, so each side is named by whether it started.
      const started = (isFirstSide) => isFirstSide === game.firstSideStarts;
      const events = game.events.map(({ isViewers, isViewersTurn, ...rest }, index) => ({
        ...rest,
        sides: index < 2 ? [] : [started(isViewers), started(isViewersTurn)],
      }));
      expect(JSON.stringify(onlooker.updates)).not.toMatch(/fleet|cell/i);
      return { ...game, firstSideStarts: null, events };
    };
    const [one, other] = [await framesUnder(FLEET), await framesUnder([[0, 1], [34], [44]])];
    expect(one.events).toHaveLength(8);
    expect(other).toEqual(one);
  });
});
