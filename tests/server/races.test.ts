import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/board/cells.ts';
import { PRESET_IDS } from '../../src/engine/match/presets.ts';
import { expectOk } from '../../src/engine/result.ts';
import { fire } from '../support/online-games.ts';
import { beginRound, finish, fireAt, skipTime, startRace, storedRoom } from '../support/rooms.ts';
import { IS_LONG } from '../support/trial-count.ts';
import { codeOf, useHarness } from './harness.ts';

const harness = useHarness();

const begin = (members, round, fleet) => beginRound(harness.store.database, members, round, fleet);
const skip = ({ roomCode }, seconds) => skipTime(harness.store.database, roomCode, seconds);
const stored = ({ roomCode }) => storedRoom(harness.store.database, roomCode);
const resultsOf = async (member, round) =>
  (await member.until(({ race, results }) => race?.round === round && results)).results;
const tableIn = ({ standings }) => standings.map(({ place, name, points }) => `${place} ${name} ${points}`);

async function screenOf({ roomCode }) {
  const screen = await harness.member(1);
  await screen.watchRoom({}, roomCode);
  return screen;
}

describe('a race', () => {
  test('goes on through a kill, a reload, a latecomer and the host leaving, and all see the same standings', async () => {
    const [marta, tom, ana] = await harness.room('Marta', 'Tom', 'Ana');
    const screen = await screenOf(marta);
    await startRace(marta, [marta, tom, ana]);

    let sea = await begin([marta, tom, ana], 1);
    await finish(marta, sea, 1);
    await fireAt(tom, sea.water.slice(0, 2));
    for (const server of new Set(harness.servers)) await server.stop();
    await Promise.all([...new Set(harness.servers)].map((server) => server.start()));
    expect((await tom.openHunt()).turn).toBe(2);
    await fireAt(tom, sea.ships);
    const noor = await harness.member(1, 'Noor');
    await noor.joinRoom(marta.roomCode);
    expect(await codeOf(noor.ask({ type: 'race-hunt', race: 1, round: 1 }))).toBe('joined-late');
    await finish(ana, sea, 3);
    expect(tableIn(await resultsOf(noor, 1))).toEqual(['1 Marta 5', '2 Tom 2', '3 Ana 1']);

    expectOk(await marta.ask({ type: 'next-round', race: 1, round: 1 }));
    sea = await begin([marta, tom, ana, noor], 2);
    await finish(noor, sea);
    await finish(marta, sea, 1);
    await finish(tom, sea, 2);
    ana.socket.disconnect().connect();
    await finish(ana, sea, 3);
    await resultsOf(marta, 2);
    expectOk(await marta.ask({ type: 'leave-room' }));

    for (const round of [3, 4, 5]) {
      await resultsOf(tom, round - 1);
      await skip(tom, 30);
      sea = await begin([tom, ana, noor], round);
      await Promise.all([ana, noor, tom].map((member, misses) => finish(member, sea, misses)));
    }
    for (const viewer of [tom, ana, noor, screen]) {
      expect(tableIn(await resultsOf(viewer, 5))).toEqual(['1 Ana 17', '2 Noor 12', '3 Tom 7']);
      expect(viewer.room.race).toMatchObject({ isOver: true, nextAt: null });
    }
  });

  test('ends a round exactly once, and starts exactly one after it, when every process sees that it is due', async () => {
    const members = await harness.room('A', 'B', 'C', 'D', 'E', 'F');
    const [host] = members;
    await startRace(host, members);
    const sea = await begin(members, 1);
    const { version } = await stored(host);
    await Promise.all(members.map((member, misses) => finish(member, sea, misses)));
    await Promise.all(members.map((member) => resultsOf(member, 1)));
    const ended = await stored(host);
    expect(ended.version).toBe(version + 1);
    const endings = members.flatMap(({ updates }) =>
      updates.flatMap(({ parts }) => parts.race?.endedAt ?? []),
    );
    expect(endings).toEqual(members.map(() => endings[0]));

    await skip(host, 30);
    await Promise.all(range(3).map(() => host.ask({ type: 'next-round', race: 1, round: 1 })));
    await Promise.all(members.map((member) => member.until(({ race }) => race.round === 2)));
    // One version is that of the skipped time.
    expect(await stored(host)).toMatchObject({ version: ended.version + 2, race: { round: 2 } });
  });

  test('counts every shot that it has accepted as the time runs out, and none that it has refused', async () => {
    const members = await harness.room('A', 'B', 'C', 'D');
    await startRace(members[0], members);
    const { water } = await begin(members, 1);
    const fireUntilRefused = async (member) => {
      for (const [turn, cell] of water.entries()) {
        if (turn === 5 && member === members[0]) await skip(member, 90);
        if (!(await member.attack(fire(cell))).ok) return;
      }
    };
    await Promise.all(members.map(fireUntilRefused));
    const { standings } = await resultsOf(members[0], 1);
    expect(members[0].hunt.turn).toBe(5);
    for (const member of members)
      expect(standings.find(({ id }) => id === member.id).round.turns).toBe(member.hunt.turn);
  });

  test('refuses a shot before the start, counts one that is sent twice once, and has no hints', async () => {
    const [host, guest] = await harness.room('Marta', 'Tom');
    await startRace(host, [host, guest]);
    await skip(host, -60);
    const act = (member, turn, action) => member.ask({ type: 'race-act', race: 1, round: 1, turn, action });
    expect(await codeOf(act(host, 0, fire(0)))).toBe('too-early');
    await skip(host, 60);
    const { water } = await begin([host, guest], 1);
    const second = Object.assign(await harness.member(1), {
      secret: host.secret,
      isRegistered: true,
      roomCode: host.roomCode,
    });
    const [one, other] = await Promise.all([act(host, 0, fire(water[0])), act(second, 0, fire(water[1]))]);
    expect(other).toEqual(one);
    expect((await host.openHunt()).turn).toBe(1);
    for (const type of ['hint', 'reveal', 'resign'])
      expect(await codeOf(act(host, 1, { type }))).toBe('not-allowed');
    expect(await codeOf(act(host, 2, fire(water[2])))).toBe('stale');
    expect(await codeOf(act(host, 1, fire(49)))).toBe('off-board');
    expect(await codeOf(host.ask({ type: 'start-race', race: 2, hasComputers: false }))).toBe('still-on');
  });

  test('waits for a racer whose connection has just dropped, but not for one who has left the screen', async () => {
    const [host, dropped, gone] = await harness.room('Marta', 'Tom', 'Ana');
    await startRace(host, [host, dropped, gone]);
    const sea = await begin([host, dropped, gone], 1);
    await fireAt(gone, sea.ships.slice(0, 1));
    await gone.unwatchRoom();
    dropped.socket.disconnect();
    await finish(host, sea, 1);
    await host.until(({ round, attendance }) => round?.finished === 1 && attendance.here === 2);
    dropped.socket.connect();
    await finish(dropped, sea);
    expect(tableIn(await resultsOf(host, 1))).toEqual(['1 Tom 5', '2 Marta 2', '3 Ana 1']);
  });

  test('goes on for the others when one racer’s stored hunt is damaged', async () => {
    const members = await harness.room('A', 'B', 'C');
    await startRace(members[0], members);
    const sea = await begin(members, 1);
    const { database } = harness.store;
    const illegal = JSON.stringify([{ attack: fire(99), ms: 1, hits: 0, sunk: 0 }]);
    const rows = ['{', illegal].map((turns, index) => ({
      code: members[0].roomCode,
      race: 1,
      round: 1,
      racer_id: index + 2,
      revision: 1000,
      turns,
    }));
    await database.insertInto('miniflota_hunts').values(rows).execute();
    await skip(members[0], 0);
    members[2].hunt = { ...members[2].hunt, turn: 1 };
    const replies = await Promise.all(
      [members[0], members[2]].map((member) => codeOf(member.attack(fire(sea.water[0])))),
    );
    expect(replies).toEqual(['accepted', 'server-error']);
    expectOk(await members[0].ask({ type: 'stop-race', race: 1 }));
  });

  test('that nobody has watched for a long time is not taken up again', async () => {
    const [host] = await harness.room('Marta');
    await startRace(host, [host]);
    await host.until(({ race }) => race);
    await host.unwatchRoom();
    await skip(host, 3600);
    await host.watchRoom();
    await host.until(({ race }) => race === null);
    await startRace(host, [host]);
  });

  test.each(IS_LONG ? PRESET_IDS : ['sonar', 'arsenal', 'salvo'])(
    'under %s, one person races three computers, whose boats move with the clock',
    async (rules) => {
      const [host] = await harness.room('Marta');
      expectOk(await host.ask({ type: 'set-room', rules }));
      await startRace(host, [host]);
      const { round } = await host.until((view) => view.round);
      expect(round.racers.map(({ id, turns }) => [id, turns])).toEqual([
        [-3, 0],
        [-2, 0],
        [-1, 0],
        [1, 0],
      ]);
      await begin([host], 1);
      await skip(host, 10);
      await host.until((view) => view.round.racers.every(({ id, turns }) => id > 0 || turns > 0));
      while (!host.hunt.outcome) expectOk(await host.attack(host.nextAttack()));
      const { standings, fleet, best } = await resultsOf(host, 1);
      expect(fleet).toEqual(host.hunt.opponent.ships);
      expect(standings.find(({ id }) => id === 1).round.turns).toBe(host.hunt.turn);
      expect([standings.length, best.actions.length]).toEqual([4, standings[0].round.turns]);
    },
  );

  test('until the reveal, sends everybody else the same about two fleets that answer alike', async () => {
    // The first ship is sunk in both, and each miss is nearer to it than to the others.
    const FLEETS = [
      [[0, 1], [46], [48]],
      [[0, 1], [34], [44]],
    ];
    const framesUnder = async (fleet) => {
      const [hunter, rival] = await harness.room('Marta', 'Tom');
      const screen = await screenOf(hunter);
      await startRace(hunter, [hunter, rival]);
      await begin([hunter, rival], 1, fleet);
      const frames = [];
      for (const viewer of [rival, screen]) {
        await viewer.watchRoom({ details: ['members', 'standings', 'bracket'] });
        viewer.updates.splice(
          0,
          viewer.updates.findLastIndex(({ parts }) => parts.room),
        );
      }
      for (const [index, cell] of [14, 0, 9, 1].entries()) {
        await fireAt(hunter, [cell]);
        for (const viewer of [rival, screen])
          await viewer.until(({ round }) => round.racers.some(({ turns }) => turns === index + 1));
      }
      frames.push(await rival.attack(fire(3)), await rival.openHunt());
      for (const viewer of [rival, screen]) {
        await viewer.until(({ round }) => round.racers.every(({ turns }) => turns > 0));
        frames.push(...viewer.updates.splice(0));
      }
      await skip(hunter, 90);
      expect((await resultsOf(screen, 1)).fleet).toEqual(fleet);
      // Only the room's code and the times differ from run to run.
      return JSON.stringify(frames, (key, value) =>
        /^(code|now|startsAt|endsAt|ms)$/.test(key) ? 0 : value,
      );
    };
    const [one, other] = await Promise.all(FLEETS.map(framesUnder));
    expect(one).toContain('"sunk":1');
    expect(other).toBe(one);
  });

  test('sends a phone only the leaders and its own row, until it asks for all', async () => {
    const members = await harness.room(...range(14).map((index) => `P${index}`));
    await startRace(members[0], members);
    const sea = await begin(members, 1);
    const last = members.at(-1);
    const { round, faces } = await last.until((view) => view.round?.count === 14);
    expect([round.racers.length, faces.length]).toEqual([9, 13]);
    await Promise.all(members.map((member, misses) => finish(member, sea, misses)));
    expect((await resultsOf(last, 1)).standings.map(({ place }) => place)).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14,
    ]);
    await last.watchRoom({ details: ['standings'] });
    expect(last.room.results.standings).toHaveLength(14);
  });
});
