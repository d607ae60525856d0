// A shot has a short form on the wire, between processes and in the store. Each must give the same game as the long one.
import { expect, test } from 'vitest';
import { dayAt } from '../../server/store/days.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { blankView, mayFire, shellsOf, viewAfter } from '../../src/engine/match/view.ts';
import { randomFor } from '../../src/engine/random.ts';
import { expectOk } from '../../src/engine/result.ts';
import { HANDSHAKE, TURN_MS } from '../../src/protocol/requests.ts';
import { anyAttack } from '../support/boards.ts';
import { fire, nextAnnouncement, place, seat, untilAnnouncementsCross } from '../support/online-games.ts';
import { useHarness } from './harness.ts';

const harness = useHarness();

/** The view as it comes over the wire, without its times. A stall of the test's machine would move the deadline. */
const timeless = (view) => JSON.parse(JSON.stringify({ ...view, now: 0, deadline: view.deadline !== null }));

async function wholeViewOf({ code, secret }) {
  const reader = Object.assign(harness.player(0), { code, secret });
  return expectOk(await reader.send({ type: 'watch', isHere: false }));
}

test.each([
  ['arsenal', true],
  ['salvo', false],
  ['sea', true],
])(
  'under %s, adding each shot to a view gives the view that the server would send',
  async (preset, isTimed) => {
    const rules = PRESETS[preset];
    const players = await place(await seat(harness.pair({ auth: HANDSHAKE }), { rules, isTimed }));
    await untilAnnouncementsCross(players);
    const [random, startedAt] = [randomFor('shots', preset), Date.now()];
    for (let turn = 0; turn < 8; turn++) {
      const views = players.map(({ view }) =>
        view.events.reduce(viewAfter, blankView({ ...view, isHunt: false })),
      );
      const side = views.findIndex(mayFire);
      const [shooter, target] = [players[side], players[1 - side]];
      if (turn === 3) {
        await Promise.all([
          nextAnnouncement(shooter, 'change'),
          target.send({ type: 'nudge', round: 1, turn }),
        ]);
        await Promise.all(players.map((player) => player.watch()));
      }
      const attack = anyAttack(views[side].opponent.chart, shellsOf(views[side]), random);
      const [announced, reply] = await Promise.all([
        nextAnnouncement(target, 'shot'),
        shooter.act(attack, turn),
      ]);
      expect([reply.value.type, announced.version]).toEqual(['shot', reply.value.version]);
      for (const player of players)
        expect(timeless(player.view)).toEqual(timeless(await wholeViewOf(player)));
    }

    if (isTimed) expect(players[0].view.deadline).toBeGreaterThan(startedAt + TURN_MS);
    // The views have come from caches, so the store is checked by itself.
    const { games, moves } = await harness.rows();
    const own = ({ code }) => code === players[0].code;
    expect([games.find(own), moves.filter(own).length]).toMatchObject([
      { version: players[0].view.version, move_count: 10, nudged_by: null },
      10,
    ]);
  },
);

test('a connection that has not asked for shots gets a view, as does everybody when a round ends', async () => {
  const pair = await seat([harness.player(0, { auth: HANDSHAKE }), harness.player(1)]);
  const [short, plain] = pair;
  await place(pair);
  await untilAnnouncementsCross(pair);
  if (!short.view.viewerStarts)
    expect(expectOk(await plain.act(fire(short.water[0]), 0)).events).toHaveLength(1);
  const turn = Number(!short.view.viewerStarts);
  const isShot = ({ view }) => view.events[0]?.isViewers === false && view.events[0].type === 'fire';
  const [{ view }] = await Promise.all([
    nextAnnouncement(plain, 'change', isShot),
    short.act(fire(plain.water[0]), turn),
  ]);
  expect([view.from, view.events.length]).toEqual([2 + turn, 1]);
  expect(expectOk(await short.act({ type: 'resign' })).record).toHaveLength(4 + turn);
});

test('the first shot of a day marks the game as in use, so that it is not deleted as idle', async () => {
  const [first, second] = await place(await seat(harness.pair()));
  const games = harness.store.database.updateTable('miniflota_games').where('code', '=', first.code);
  await games.set({ active_on: 1, host_moved_at: 1, guest_moved_at: 1, version: 100 }).execute();
  expectOk(await first.act(fire(second.water[0]), 0));
  const { active_on, host_moved_at, guest_moved_at } = (await harness.rows()).games.find(
    ({ code }) => code === first.code,
  );
  expect(active_on).toBeGreaterThanOrEqual(dayAt(Math.max(host_moved_at, guest_moved_at)));
});
