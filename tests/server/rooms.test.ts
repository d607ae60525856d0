import { describe, expect, test } from 'vitest';
import { RoomPresence } from '../../server/rooms/room-presence.ts';
import { range } from '../../src/engine/board/cells.ts';
import { expectOk } from '../../src/engine/result.ts';
import { MAX_MEMBERS, MAX_ROOMS, RoomRequest } from '../../src/protocol/room-requests.ts';
import { freshSecret } from '../../tools/online/player.ts';
import { storedRoom } from '../support/rooms.ts';
import { codeOf, fromAddress, useHarness } from './harness.ts';

const harness = useHarness();

async function namesSeenBy(member, count) {
  await member.watchRoom({ details: ['members'] });
  const { members } = await member.until((view) => view.members?.length === count);
  return members.map(({ name }) => name);
}

describe('a room', () => {
  test('is made once however often it is asked for, and is listed for each member', async () => {
    const [host, guest] = [await harness.member(0, 'Marta'), await harness.member(1, 'Tom')];
    const request = { type: 'create-room', secret: freshSecret(), name: '  The   Popas ' };
    const [code, again] = await Promise.all([host.send(request), host.send(request)]).then((all) =>
      all.map(expectOk),
    );
    expect(again).toBe(code);
    expect(expectOk(await guest.send({ type: 'look-room', code }))).toEqual({
      name: 'The Popas',
      host: { id: 1, name: 'Marta', avatar: 'cook' },
      members: 1,
      avatars: ['cook'],
      isClosed: false,
      rules: 'sonar',
    });
    expect((await guest.sync()).rooms).toEqual([]);
    await guest.joinRoom(code);
    await guest.joinRoom(code);
    for (const member of [host, guest])
      expect((await member.sync()).rooms).toEqual([{ code, name: 'The Popas', members: 2, isRacing: false }]);
  });

  test('tells members with one name apart, and keeps a name as text', async () => {
    const [host, , , tricky] = await harness.room('Ana', 'ana', 'Ana (2)', '<img src=x>');
    expect(await namesSeenBy(host, 4)).toEqual(['Ana', 'ana (2)', 'Ana (2) (2)', '<img src=x>']);
    expectOk(await tricky.send({ type: 'profile', name: 'Tom', avatar: 'cat' }));
    await host.until(({ members }) => members[3].name === 'Tom' && members[3].avatar === 'cat');
  });

  test('keeps the name that the host gives, whatever the member calls themselves', async () => {
    const [host, guest] = await harness.room('Marta', 'Rude');
    expectOk(await host.ask({ type: 'rename-member', member: guest.id, name: 'Tom' }));
    expectOk(await guest.send({ type: 'profile', name: 'Ruder', avatar: 'cat' }));
    expect((await guest.until(({ you }) => you.avatar === 'cat')).you.name).toBe('Tom');
    expectOk(await host.ask({ type: 'rename-member', member: guest.id, name: '' }));
    await guest.until(({ you }) => you.name === 'Ruder');
  });

  test('does for nobody but its host what only a host may do', async () => {
    const [host, guest] = await harness.room('Marta', 'Tom');
    const stranger = Object.assign(await harness.member(1, 'Eve'), { roomCode: host.roomCode });
    const before = await storedRoom(harness.store.database, host.roomCode);
    for (const request of [
      { type: 'set-room', isClosed: true },
      { type: 'rename-member', member: 1, name: 'X' },
      { type: 'remove-member', member: 1 },
      { type: 'hand-over', member: 2 },
      { type: 'start-race', race: 1, hasComputers: true },
      { type: 'next-round', race: 1, round: 1 },
      { type: 'stop-race', race: 1 },
      { type: 'start-tournament', tournament: 1, format: 'knockout', isLive: false },
      { type: 'decide-match', tournament: 1, match: 0, winner: 2 },
      { type: 'stop-tournament', tournament: 1 },
    ]) {
      expect(await codeOf(guest.ask(request)), request.type).toBe('not-host');
      expect(await codeOf(stranger.ask(request)), request.type).toBe('not-member');
    }
    for (const request of [
      { type: 'watch-room', isScreen: false, isHere: true, details: [], isFresh: true },
      { type: 'take-over' },
      { type: 'race-hunt', race: 1, round: 1 },
      { type: 'daily-table', date: new Date().toISOString().slice(0, 10) },
    ])
      expect(await codeOf(stranger.ask(request)), request.type).toBe('not-member');
    expect(await storedRoom(harness.store.database, host.roomCode)).toEqual(before);
  });

  test('stops showing itself to a removed member, who cannot come straight back', async () => {
    const [host, guest] = await harness.room('Marta', 'Tom');
    expectOk(await host.ask({ type: 'remove-member', member: guest.id }));
    await guest.until(() => guest.isGone);
    expect(await codeOf(guest.ask({ type: 'join-room' }))).toBe('removed');
    expect((await guest.sync()).rooms).toEqual([]);
    expect(await codeOf(host.ask({ type: 'remove-member', member: host.id }))).toBe('not-allowed');
  });

  test('with its door closed takes nobody new, and keeps its members', async () => {
    const [host, guest] = await harness.room('Marta', 'Tom');
    const late = await harness.member(1, 'Ana');
    expectOk(await host.ask({ type: 'set-room', isClosed: true }));
    expect(await codeOf(late.send({ type: 'join-room', code: host.roomCode }))).toBe('room-closed');
    await guest.joinRoom(host.roomCode);
    expectOk(await host.ask({ type: 'set-room', isClosed: false }));
    await late.joinRoom(host.roomCode);
  });

  test('can be taken over only while its host is away, and its owner can always take it back', async () => {
    const [owner, guest] = await harness.room('Marta', 'Tom');
    await guest.until(({ attendance }) => attendance.here === 2);
    expect(await codeOf(guest.ask({ type: 'take-over' }))).toBe('host-is-here');
    await owner.unwatchRoom();
    await guest.until(({ you }) => you.mayTakeOver);
    expectOk(await guest.ask({ type: 'take-over' }));
    expect(await codeOf(guest.ask({ type: 'remove-member', member: owner.id }))).toBe('not-allowed');
    expect(await codeOf(guest.ask({ type: 'rename-member', member: owner.id, name: 'X' }))).toBe(
      'not-allowed',
    );
    expectOk(await owner.ask({ type: 'take-over' }));
    await guest.until(({ room }) => room.host.name === 'Marta');
  });

  test('counts a host at the big screen as the host, but not as a racer', async () => {
    const [host, guest] = await harness.room('Marta', 'Tom');
    await guest.until(({ attendance }) => attendance.here === 2);
    await host.watchRoom({ isScreen: true });
    const { you, faces } = await guest.until(({ attendance }) => attendance.here === 1);
    expect([you.mayTakeOver, faces.map(({ name }) => name)]).toEqual([false, ['Tom']]);
  });

  test('that is handed over belongs to its new host', async () => {
    const [first, second] = await harness.room('Marta', 'Tom');
    for (const _ of range(2)) expectOk(await first.ask({ type: 'hand-over', member: second.id }));
    await first.until(({ attendance, room }) => attendance.here === 2 && room.host.name === 'Tom');
    expect(await codeOf(first.ask({ type: 'take-over' }))).toBe('host-is-here');
  });

  test('gets a new host when its host leaves or is forgotten, and goes with its last member', async () => {
    const [first, second, third] = await harness.room('Marta', 'Tom', 'Ana');
    const { database } = harness.store;
    expectOk(await first.ask({ type: 'leave-room' }));
    await third.until(({ room }) => room.host?.name === 'Tom');
    expectOk(await second.send({ type: 'forget' }));
    await third.until(({ room }) => room.host?.name === 'Ana');
    expectOk(await third.ask({ type: 'leave-room' }));
    expect(await storedRoom(database, first.roomCode)).toBeUndefined();
    expect(
      await database.selectFrom('miniflota_members').selectAll().where('code', '=', first.roomCode).execute(),
    ).toEqual([]);
  });

  test('follows a player to a new key, and into the player that they are merged with', async () => {
    const [host, phone] = await harness.room('Marta', 'Phone');
    const formerKey = host.secret;
    const laptop = await harness.member(1, 'Laptop');
    expectOk(await host.send({ type: 'replace-key', key: freshSecret(), formerKey }));
    await host.until(() => host.isGone);
    expectOk(await laptop.send({ type: 'merge', formerKey: phone.secret }));
    await laptop.watchRoom({}, phone.roomCode);
    expect(laptop.room.you).toMatchObject({ id: 2, name: 'Laptop' });

    const [both, same] = await harness.room('Old', 'New');
    expectOk(await same.send({ type: 'merge', formerKey: both.secret }));
    await same.until(({ room, attendance }) => room.host?.name === 'New' && attendance.members === 1);
  });
});

test('a player who is changed or forgotten while they make or join a room leaves one room at most, and no stray member', async () => {
  const [host] = await harness.room('Marta');
  const { database } = harness.store;
  for (const index of range(12)) {
    const [member, name] = [await harness.member(index % 2, 'Tom'), `Raced ${index}`];
    const other = Object.assign(await harness.member(1), { secret: member.secret, isRegistered: true });
    await Promise.all([
      member.send({ type: 'create-room', secret: freshSecret(), name }),
      member.send({ type: 'join-room', code: host.roomCode }),
      other.send(
        index < 6
          ? { type: 'forget' }
          : { type: 'replace-key', key: freshSecret(), formerKey: member.secret },
      ),
    ]);
    const made = await database
      .selectFrom('miniflota_rooms')
      .select('code')
      .where('name', '=', name)
      .execute();
    expect(made.length).toBeLessThanOrEqual(1);
    expect(await codeOf(member.send({ type: 'take-over', code: host.roomCode }))).toBe('not-member');
  }
  const players = database.selectFrom('miniflota_players').select('id');
  expect(
    await database
      .selectFrom('miniflota_members')
      .selectAll()
      .where('player_id', 'not in', players)
      .execute(),
  ).toEqual([]);
});

test('a process’s word on who is here outlasts an outage, but does not come back to life with a later one', async () => {
  const rowOf = (id, renewed_at) => ({
    process: `${id}`,
    members: JSON.stringify({ here: [id], atScreen: [] }),
    renewed_at,
  });
  const clock = { now: 9_000_000, downtime: 1_000_000, resumedAt: 8_999_000 };
  const presence = new RoomPresence(
    { read: async () => [rowOf(1, 7_995_000), rowOf(2, 4_000_000)] },
    { clock },
  );
  expect([...(await presence.of('CODE')).here]).toEqual([1]);
});

test('no value in any field of a room’s requests makes the server fail', async () => {
  const [host, guest] = await harness.room('Marta', 'Tom');
  const fields = {
    ...{
      secret: freshSecret(),
      name: 'Tom',
      isScreen: false,
      isHere: true,
      isFresh: true,
      details: [],
      isClosed: false,
      rules: 'mini',
    },
    ...{
      member: 2,
      race: 1,
      round: 1,
      turn: 0,
      action: { type: 'fire', cells: [0] },
      hasComputers: true,
      isLive: false,
      isLate: false,
    },
    ...{
      date: new Date().toISOString().slice(0, 10),
      actions: [],
      tournament: 1,
      format: 'knockout',
      match: 0,
      winner: 1,
      from: 0,
    },
  };
  const odd = [
    0,
    -1,
    2 ** 31,
    2 ** 53 - 1,
    0.5,
    '',
    '\0',
    '\ud800',
    '9999-12-31',
    '0000-01-01',
    '__proto__',
    null,
    [],
    {},
  ];
  const requests = RoomRequest.options
    .filter(({ entries }) => !/^(leave|remove|hand)/.test(entries.type.literal))
    .flatMap(({ entries }) =>
      Object.keys(entries).flatMap((key) =>
        odd.map((value) => ({ ...fields, type: entries.type.literal, [key]: value })),
      ),
    );
  const answers = new Set();
  for (const request of requests)
    answers.add(await codeOf(host.sendOnce({ code: host.roomCode, ...request })));
  expect(answers).toContain('accepted');
  for (const failure of ['server-error', 'not-stored']) expect(answers).not.toContain(failure);
  await guest.watchRoom();
});

describe('limits', () => {
  test(`${MAX_MEMBERS} join from one address at once, and the next is told that the room is full`, async () => {
    const [host] = await harness.room('Teacher');
    const options = fromAddress('203.0.113.7');
    const join = async (index) => {
      const pupil = await harness.member(index % 2, 'Pupil', options);
      expectOk(await pupil.send({ type: 'look-room', code: host.roomCode }));
      return codeOf(pupil.send({ type: 'join-room', code: host.roomCode }));
    };
    const answers = await Promise.all(range(MAX_MEMBERS + 2).map(join));
    expect(answers.toSorted()).toEqual([
      ...Array(MAX_MEMBERS - 1).fill('accepted'),
      ...Array(3).fill('room-full'),
    ]);
    expect(new Set(await namesSeenBy(host, MAX_MEMBERS)).size).toBe(MAX_MEMBERS);
  });

  test(`a player is in at most ${MAX_ROOMS} rooms`, async () => {
    const [[host], busy] = [await harness.room('Marta'), await harness.member(1, 'Tom')];
    const create = () => busy.send({ type: 'create-room', secret: freshSecret(), name: '' });
    const answers = await Promise.all(range(MAX_ROOMS + 5).map(() => codeOf(create())));
    expect(answers.toSorted()).toEqual([
      ...Array(MAX_ROOMS).fill('accepted'),
      ...Array(5).fill('too-many-rooms'),
    ]);
    expect(await codeOf(busy.send({ type: 'join-room', code: host.roomCode }))).toBe('too-many-rooms');
  });

  test('an address that has guessed too often learns nothing of any code, and its members play on', async () => {
    const options = fromAddress('203.0.113.8');
    const [host, guesser] = [
      await harness.member(0, 'Marta', options),
      await harness.member(0, 'Eve', options),
    ];
    const code = await host.createRoom();
    for (const _ of range(10))
      await Promise.all(range(100).map(() => guesser.send({ type: 'look-room', code: '222222' })));
    const spectate = { type: 'spectate', tournament: 1, match: 0, from: 0 };
    const screen = { type: 'watch-room', isScreen: true, isHere: true, details: [], isFresh: true };
    for (const request of [
      { type: 'look-room' },
      { type: 'join-room' },
      { type: 'leave-room' },
      screen,
      spectate,
    ])
      for (const each of [code, '222222'])
        expect(await codeOf(guesser.send({ ...request, code: each })), request.type).toBe('too-many');
    expectOk(await host.ask({ type: 'set-room', rules: 'mini' }));
    await host.watchRoom();
  });
});
