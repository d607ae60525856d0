import { expect, test } from 'vitest';
import { range } from '../../src/engine/board/cells.ts';
import { randomFor } from '../../src/engine/random.ts';
import { currentStreak } from '../../src/modes/daily/streak.ts';
import { isOver } from '../../src/storage/games/game.ts';
import { dateOf, dayOf } from '../../src/storage/results/entry.ts';
import {
  backupOf,
  clockAt,
  fixture,
  idsCounted,
  memoryStorage,
  openTab,
  standingsIn,
} from '../support/device.ts';
import { challenge, daily, duel, led, playedOn } from '../support/games.ts';
import { trials } from '../support/trial-count.ts';

/**
 * One tab's access to a device's storage. After `writesLeft` writes the tab counts as killed, and its writes are
 * ignored. The model records a game as finished when its last move first reaches the storage.
 */
function accessTo(device) {
  const { storage, finished } = device;
  const access = {
    writesLeft: Number.POSITIVE_INFINITY,
    get length() {
      return storage.length;
    },
    key: storage.key,
    getItem: storage.getItem,
    removeItem: (key) => access.writesLeft-- > 0 && storage.removeItem(key),
    setItem(key, text) {
      if (access.writesLeft-- <= 0) return;
      storage.setItem(key, text);
      const { finishedOn, game } = key.includes(':game:') ? JSON.parse(text) : {};
      if (finishedOn && !device.isMerging) finished.add(game.id);
    },
  };
  return access;
}

function newDevice(name, clock) {
  const device = { name, clock, storage: memoryStorage(), finished: new Set(), possible: new Set() };
  // Version 1 games are tracked only as counts: those played here, and bounds on those merged from the other
  // device.
  Object.assign(device, { oldGames: 0, oldMerged: { min: 0, max: 0 } });
  device.tabs = [0, 1].map(() => start(device));
  return device;
}

/**
 * Version 1 wins an LED game, which is migrated when a tab next starts. These records list only the last four
 * games, so most games are soon known only as a total.
 */
function playInVersion1(_, device) {
  const { fleet } = JSON.parse(fixture('led')).game;
  const played = device.oldGames + 1;
  const idOf = (index) => `old-${device.name}${index}`;
  const games = range(played)
    .slice(-4)
    .reverse()
    .map((index) => ({
      kind: 'led',
      id: idOf(index),
      limit: 22,
      fleet,
      shots: fleet.flat(),
      row: null,
      hints: [],
    }));
  const best = { id: idOf(0), score: 16, shots: 6 };
  const standings = [
    { kind: 'led', limit: 22, played, wins: played, streak: played, bestStreak: played, stars: 0, best },
  ];
  const text = JSON.stringify({
    format: 'miniflota-records',
    version: 1,
    games,
    standings,
    daily: null,
    hidingPlaces: {},
  });
  device.storage.items.set('miniflota:records', text);
  device.oldGames = played;
}

function start(device) {
  return { profile: openTab(accessTo(device), device.clock), game: null };
}

/** What a new visit would find, without touching the device. */
function audit({ storage, clock }) {
  const copy = memoryStorage();
  for (const [key, text] of storage.items) copy.items.set(key, text);
  return openTab(copy, clock);
}

function expectConsistent(device, when) {
  const visit = audit(device);
  const counted = idsCounted(visit).filter((id) => !id.startsWith('old'));
  const { 'led/22': old, ...standings } = standingsIn(visit);
  const played = Object.values(standings).reduce((sum, each) => sum + each.played, 0);
  const oldMerged = (old?.played ?? 0) - device.oldGames;
  expect(
    [...device.finished].filter((id) => !visit.records.value.ledger.has(id)),
    `lost ${when}`,
  ).toEqual([]);
  expect(
    counted.filter((id) => !device.possible.has(id)),
    `never finished ${when}`,
  ).toEqual([]);
  expect([played, counted.length], `counted twice ${when}`).toEqual(Array(2).fill(new Set(counted).size));
  expect(oldMerged, `old games lost ${when}`).toBeGreaterThanOrEqual(device.oldMerged.min);
  expect(oldMerged, `old games counted twice ${when}`).toBeLessThanOrEqual(device.oldMerged.max);
  expect(visit.store.error.value).toBeNull();
  return visit;
}

function run(seed, steps) {
  const random = randomFor(seed, 'model');
  const clock = clockAt('2027-03-01');
  const devices = [newDevice('a', clock), newDevice('b', clock)];
  const seen = { kills: 0, refusedMerges: 0, merges: 0, conflicts: 0, pending: 0 };
  let count = 0;

  const begin = (tab) => {
    const id = `game${count++}`;
    const game = random.pick([
      () => led(id, 0),
      () => duel(id, 0),
      () => daily(clock.date, 0),
      () => challenge(`link${random.below(20)}`, 0),
    ])();
    const replaced = tab.profile.games.unfinished.value.filter(
      (each) => each.game.mode === game.mode && !game.par,
    );
    tab.profile.games.begin(
      game,
      replaced.map((each) => each.game),
    );
    tab.game = tab.profile.games.find(game.id);
  };
  const play = (tab, device) => {
    const { games } = tab.profile;
    if (!tab.game || isOver(tab.game)) return begin(tab);
    const next = playedOn(tab.game, random.pick([1, 2, 200]), `luck ${count++}`);
    if (isOver(next)) device.possible.add(next.id);
    const isStored = games.update(next, tab.game);
    seen.conflicts += Number(!isStored);
    tab.game = isStored ? next : games.findNewer(tab.game);
  };
  const merge = (tab, device) => {
    const other = devices.find((each) => each !== device);
    const backup = backupOf(audit(other));
    device.oldMerged.max = other.oldGames;
    tab.profile.sync();
    device.isMerging = true;
    const before = new Map(device.storage.items);
    for (const { id } of backup.records.ledger.entries) device.possible.add(id);
    const failure = tab.profile.restore(backup, 'merge');
    device.isMerging = false;
    if (tab.profile.storage.writesLeft <= 0) return;
    seen[failure ? 'refusedMerges' : 'merges']++;
    if (failure) expect(device.storage.items).toEqual(before);
    if (failure) return;
    device.oldMerged.min = other.oldGames;
    for (const { id } of backup.records.ledger.entries) device.finished.add(id);
  };
  const ACTIONS = [
    [40, play],
    [6, (tab) => Object.assign(tab, { game: tab.profile.games.unfinished.value.at(-1)?.game })],
    [8, (tab) => tab.profile.refresh()],
    [4, (tab) => tab.profile.sync()],
    [2, (tab) => tab.game && !isOver(tab.game) && tab.profile.games.save(tab.game)],
    [1, merge],
    [4, playInVersion1],
    [3, (_, { storage }) => Object.assign(storage, { room: storage.used + random.below(1500) })],
    [4, (_, { storage }) => Object.assign(storage, { room: Number.POSITIVE_INFINITY })],
    [
      3,
      () =>
        Object.assign(clock, { date: dateOf(dayOf(clock.date) + random.pick([1, 1, 1, 1, -1, 365, -365])) }),
    ],
  ].flatMap(([weight, act]) => Array(weight).fill(act));

  for (let step = 0; step < steps; step++) {
    const device = devices[Number(random.below(4) === 0)];
    const which = random.below(2);
    const tab = device.tabs[which];
    const isKilled = random.below(25) === 0;
    if (isKilled) tab.profile.storage.writesLeft = random.below(3);
    random.pick(ACTIONS)(tab, device);
    seen.pending += Number(tab.profile.store.pending.value.length > 0);
    seen.kills += Number(isKilled && tab.profile.storage.writesLeft < 0);
    if (isKilled || step % 5 === 0) expectConsistent(device, `at step ${step}`);
    if (isKilled) device.tabs[which] = start(device);
  }

  // Once there is room again, every game that an open tab has shown as finished must be stored.
  for (const device of devices) {
    device.storage.room = Number.POSITIVE_INFINITY;
    for (const { profile } of device.tabs) {
      for (const id of idsCounted(profile)) device.finished.add(id);
      profile.sync();
    }
    const visit = expectConsistent(device, 'at the end');
    let streak = 0;
    const isDone = (back) => idsCounted(visit).includes(`daily-${dateOf(dayOf(clock.date) - back)}`);
    while (isDone(streak + Number(!isDone(0)))) streak++;
    expect(currentStreak(visit.records.value, clock.date)).toBe(streak);
  }
  return { ...seen, finished: devices[0].finished.size };
}

test.each(['a', 'b', 'c', 'd'].slice(0, trials(4)))(
  'seed %s: no result is lost or counted twice with two tabs, full storage, killed tabs, merges and wrong clocks',
  (seed) => {
    const { finished, ...seen } = run(seed, 1500);
    expect(finished).toBeGreaterThan(100);
    expect(Object.keys(seen).filter((kind) => seen[kind] === 0)).toEqual([]);
  },
);
