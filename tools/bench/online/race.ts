// A race of scripted members, who all come from one address.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { range } from '../../../src/engine/board/cells.ts';
import { expectOk } from '../../../src/engine/result.ts';
import { POLL_MS } from '../../../src/protocol/requests.ts';
import { MAX_MEMBERS, RACE_ROUNDS } from '../../../src/protocol/room-requests.ts';
import { Member } from '../../online/member.ts';
import { findPostgres, PostgresCluster } from '../../online/postgres-cluster.ts';
import { ServerProcess } from '../../online/server-process.ts';
import { type Measurement, quantile } from '../harness.ts';

const SMALL_ROOM = 20;
/** Everybody scans the QR code within this time. */
const ARRIVAL_MS = 10_000;
/** A shot a second on average, which is several times as fast as people play Sonar. */
const thinkingMs = (): number => 500 + Math.random() * 1000;

interface Run {
  readonly delays: number[];
  readonly refusals: number;
  /** What a phone received from its arrival to the podium, on average. */
  readonly bytes: number;
}

async function race(servers: readonly ServerProcess[], size: number): Promise<Run> {
  const addressOf = (index: number): string => servers[index % servers.length]?.address ?? '';
  const delays: number[] = [];
  const phones: Member[] = [];
  let [bytes, refusals] = [0, 0];

  const arrive = async (index: number): Promise<Member> => {
    const member = new Member(addressOf(index));
    phones.push(member);
    member.socket.io.engine.on('packet', ({ data }) => {
      bytes += Buffer.byteLength(String(data ?? ''));
      refusals += Number(String(data).includes('"refusal"'));
    });
    await member.register(`Sailor ${index}`);
    return member;
  };
  const hunt = async (member: Member, round: number): Promise<void> => {
    await member.until((view) => view.race?.round === round);
    await member.openHunt();
    await delay(member.msToStart + 50);
    while (!member.hunt?.outcome) {
      await delay(thinkingMs());
      const [attack, start] = [member.nextAttack(), performance.now()];
      if (!(await member.attack(attack)).ok) return;
      delays.push(performance.now() - start);
    }
    await member.until(({ results }) => results);
  };

  const host = await arrive(0);
  const code = await host.createRoom();
  const screen = new Member(addressOf(1));
  await screen.watchRoom({}, code);
  const polling = setInterval(() => phones.map((member) => member.sync()), POLL_MS);
  const guests = range(size - 1).map(async (index) => {
    await delay(Math.random() * ARRIVAL_MS);
    const guest = await arrive(index + 1);
    expectOk(await guest.send({ type: 'look-room', code }));
    await guest.joinRoom(code);
  });
  await Promise.all([...guests, host.until(({ attendance }) => attendance.here === size)]);
  expectOk(await host.ask({ type: 'start-race', race: 1, hasComputers: false }));
  for (const round of range(RACE_ROUNDS).map((index) => index + 1)) {
    await Promise.all(phones.map((member) => hunt(member, round)));
    if (round < RACE_ROUNDS) expectOk(await host.ask({ type: 'next-round', race: 1, round }));
  }
  clearInterval(polling);
  await Promise.all(phones.map((member) => member.unwatchRoom()));
  for (const { socket } of [screen, ...phones]) socket.close();
  return { delays, refusals, bytes: bytes / size };
}

async function raceOn(args: readonly string[], processes: number, sizes: readonly number[]): Promise<Run[]> {
  const servers = await Promise.all(range(processes).map(() => new ServerProcess(args).start()));
  try {
    const runs: Run[] = [];
    for (const size of sizes) runs.push(await race(servers, size));
    return runs;
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

function speedOf(store: string, { delays, refusals }: Run): Measurement {
  const [median, slow] = [quantile(delays, 0.5), quantile(delays, 0.95)];
  return {
    name: `${store}: a shot of one of ${MAX_MEMBERS} racers is answered, median and 95th percentile`,
    measured: `${median.toFixed(0)} and ${slow.toFixed(0)} ms, of ${delays.length} shots, with ${refusals} refusals`,
    target: '100 ms, and no refusal',
    isMet: slow <= 100 && refusals === 0,
  };
}

export async function measureRace(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'miniflota-'));
  const [small, full] = await raceOn(['--data', folder], 1, [SMALL_ROOM, MAX_MEMBERS]).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  if (!small || !full) return [];
  const traffic = {
    name: `what a phone receives in a whole race, in a room of ${MAX_MEMBERS} and of ${SMALL_ROOM}`,
    measured: `${(full.bytes / small.bytes).toFixed(2)}× (${(full.bytes / 1000).toFixed(0)} kB against ${(small.bytes / 1000).toFixed(0)})`,
    target: '2×',
    isMet: full.bytes <= 2 * small.bytes,
  };
  const measurements = [speedOf('SQLite', full), traffic];
  if (!findPostgres()) return measurements;
  const cluster = await PostgresCluster.create();
  const runs = await raceOn(['--database', cluster.url], 2, [MAX_MEMBERS]).finally(() => cluster.remove());
  return [...measurements, ...runs.map((run) => speedOf('PostgreSQL, two processes', run))];
}
