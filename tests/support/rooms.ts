// Ways to bring a room on a real server to a state. `database` is the test's own connection to the server's store.
import { sql } from 'kysely';
import { expectOk } from '../../src/engine/result.ts';
import { fire } from './online-games.ts';

export async function storedRoom(database, code) {
  const rooms = database.selectFrom('miniflota_rooms').selectAll().where('code', '=', code);
  const row = await rooms.executeTakeFirst();
  return row && { ...row, ...JSON.parse(row.state) };
}

/** Rewrites a room's race, as the passing of time or another draw would have left it, with no outage lately. */
export async function rewriteRace(database, code, change) {
  await database.updateTable('miniflota_uptime').set({ resumed_at: 0 }).execute();
  for (let isWritten = false; !isWritten; ) {
    const { state, version, race } = await storedRoom(database, code);
    const { numUpdatedRows } = await database
      .updateTable('miniflota_rooms')
      .set({
        state: JSON.stringify({ ...JSON.parse(state), race: { ...race, ...change(race) } }),
        version: sql`version + 1`,
      })
      .where((eb) => eb.and({ code, version }))
      .executeTakeFirstOrThrow();
    isWritten = numUpdatedRows > 0;
  }
}

/** Moves a race on by so many seconds. Its members joined that much earlier too. */
export async function skipTime(database, code, seconds) {
  const ms = seconds * 1000;
  await database
    .updateTable('miniflota_members')
    .set({ joined_at: sql`joined_at - ${sql.lit(ms)}` })
    .where('code', '=', code)
    .execute();
  await rewriteRace(database, code, ({ startsAt, endedAt }) => ({
    startsAt: startsAt - ms,
    endedAt: endedAt && endedAt - ms,
  }));
}

/** Waits for a round, skips its countdown, and opens the members' hunts. Returns the fleet's cells and the water's. */
export async function beginRound(database, members, round, fleet) {
  const code = members[0].roomCode;
  await Promise.all(
    members.map((member) => member.until(({ race }) => race?.round === round && race.endedAt === null)),
  );
  if (fleet) await rewriteRace(database, code, () => ({ fleet }));
  await skipTime(database, code, 6);
  await Promise.all(members.map((member) => member.openHunt()));
  const ships = (await storedRoom(database, code)).race.fleet.flat();
  const { size } = members[0].hunt.rules;
  return { ships, water: [...Array(size ** 2).keys()].filter((cell) => !ships.includes(cell)) };
}

export async function startRace(host, members, fields = {}) {
  await host.until(({ attendance }) => attendance.here >= members.length);
  expectOk(
    await host.ask({ type: 'start-race', race: host.room.room.races + 1, hasComputers: false, ...fields }),
  );
}

export async function fireAt(member, cells) {
  for (const cell of cells) expectOk(await member.attack(fire(cell)));
}

/** Sinks the fleet after so many misses. */
export const finish = (member, { ships, water }, misses = 0) =>
  fireAt(member, [...water.slice(0, misses), ...ships]);

export async function startTournament(host, fields = {}) {
  const tournament = host.room.room.tournaments + 1;
  expectOk(
    await host.ask({ type: 'start-tournament', tournament, format: 'knockout', isLive: false, ...fields }),
  );
}
