import { signal } from '@preact/signals-core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  applyAction,
  callOff,
  joinGame,
  newOnlineGame,
  requestRematch,
} from '../../server/games/online-game.ts';
import { viewFor } from '../../server/games/views.ts';
import { apply } from '../../src/engine/match/match.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { scorecardOf } from '../../src/engine/match/score.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { viewOf } from '../../src/engine/match/view.ts';
import { expectOk } from '../../src/engine/result.ts';
import { friendsItems } from '../../src/modes/online/friends-items.ts';
import { LocalPlayer } from '../../src/modes/online/player/local-player.ts';
import { seatItems } from '../../src/modes/online/resume-items.ts';
import { SAILORS } from '../../src/modes/online/sailors.ts';
import { freshSecret, secretIn } from '../../src/modes/online/secrets.ts';
import { finishedGame } from '../../src/modes/online/sync/finished-rounds.ts';
import { needsAttention, stageOf } from '../../src/modes/online/sync/game-stage.ts';
import { Presence } from '../../src/modes/online/sync/presence.ts';
import { draftIn, newSeat, storeReplica } from '../../src/modes/online/sync/replica-storage.ts';
import { codeIn, SECRET } from '../../src/protocol/game-codes.ts';
import { IDLE_POLL_MS, POLL_MS } from '../../src/protocol/requests.ts';
import { recordsText } from '../../src/shell/records/records-text.ts';
import { BACKUP_FORMAT } from '../../src/storage/formats/backup-format.ts';
import { fromText } from '../../src/storage/formats/envelope.ts';
import { GAME_FORMAT } from '../../src/storage/formats/game-format.ts';
import { PLAYER_FORMAT } from '../../src/storage/formats/player-format.ts';
import { appOn } from '../support/app.ts';
import { backupOf, deviceWith, fixture, idsCounted } from '../support/device.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const KEY = { code: 'K7M4TQ', secret: 'ab'.repeat(16) };
const act = (game, side, action) =>
  expectOk(applyAction(game, side, { round: 1, turn: game.match.turn, action }, 0));
const placing = { type: 'place', fleet: fleetFor('a', PRESETS.mini) };
const invited = newOnlineGame(
  KEY.code,
  { seats: [{ secretHash: 'host', name: 'Ana' }], rules: PRESETS.mini, isTimed: false, first: 0 },
  0,
);
const seated = expectOk(joinGame(invited, 'guest', { secretHash: 'guest', name: 'Ben' }, 0));
const waiting = act(seated, 0, placing);
const ours = act(waiting, 1, placing);
const theirs = act(ours, 0, { type: 'fire', cells: [0] });
const won = act(theirs, 1, { type: 'resign' });
const offered = expectOk(requestRematch(won, 1, 1));
const VIEWS = [invited, seated, waiting, ours, theirs, won, offered].map((game, version) =>
  viewFor({ ...game, version }, 0, 0, 0),
);

const storeView = (device, view, isSeen, blocker = null) => {
  device.seats.add(newSeat(KEY));
  storeReplica(device, { key: KEY, view: signal(view), blocker: signal(blocker) }, isSeen);
  return seatItems({ profile: device }).map(({ description, label }) => `${description}: ${label}`);
};

test.each([
  'K7M4TQ',
  ' k7m 4tq\n',
  'K7M-4TQ.',
  '“K7M4TQ”',
  'Ｋ７Ｍ４ＴＱ',
  'Duel me!\nhttps://a.example/flota/?JOIN=k7m4tq&x=1#y',
])('%j is a code', (typed) => expect(codeIn(typed)).toBe('K7M4TQ'));

test('look-alikes are read as what they look like, and anything else is no code', () => {
  expect(codeIn('bsz u23')).toBe('852V23');
  expect(['', 'K7M4T', 'K7M4TQ2', 'K7M4T0', 'https://a.example/'].map(codeIn)).toEqual(
    Array(5).fill(undefined),
  );
});

test('a seat’s link survives a full stop and capitals, and is known to be damaged when it is cut', () => {
  const secret = freshSecret();
  expect(secret).toMatch(SECRET);
  expect(
    [`SEAT=${secret.toUpperCase()}).`, `seat=${secret.slice(1)}`, 'top'].map((fragment) =>
      secretIn('seat', fragment),
    ),
  ).toEqual([secret, null, undefined]);
});

test('a game goes through its stages, and notifies the player of what the opponent does', () => {
  expect(VIEWS.map(stageOf)).toEqual([
    'invited',
    'placing',
    'waiting',
    'ours',
    'theirs',
    'victory',
    'offered',
  ]);
  expect(VIEWS.slice(1).map((view, before) => needsAttention(VIEWS[before], view))).toEqual([
    true,
    false,
    true,
    false,
    true,
    true,
  ]);
});

describe('the menu', () => {
  test('lists a game until its end has been seen, and again for a rematch; it is counted once', () => {
    const device = deviceWith();
    expect(
      [storeView(device, VIEWS[0]), storeView(device, VIEWS[3]), storeView(device, VIEWS[5])].flat(),
    ).toEqual(['Online · Mini: Invitation open', 'Ben · Mini: Your turn', 'Ben · Mini: You won']);
    expect([storeView(device, VIEWS[5], true), storeView(device, VIEWS[5], false)].flat()).toEqual([]);
    expect(storeView(device, VIEWS[6])).toEqual(['Ben · Mini: Wants a rematch']);

    expect(device.records.value.ledger.entries).toMatchObject([
      { category: 'online/mini', winner: 0, score: 1000 },
    ]);
  });

  test('tells two games with one friend apart', () => {
    const device = deviceWith();
    storeView(device, VIEWS[3]);
    device.seats.add({ ...device.seats.find(KEY.code), code: '222222', stage: 'theirs' });
    expect(storeView(device, VIEWS[3])).toEqual(['Ben · K7M4TQ: Your turn', 'Ben · 222222: Their turn']);
  });

  test('is not set back by a tab that has slept, but is by a restored server', () => {
    const device = deviceWith();
    storeView(device, VIEWS[4]);
    expect(storeView(device, VIEWS[3])).toEqual(['Ben · Mini: Their turn']);
    storeReplica(device, { key: KEY, view: signal(VIEWS[3]), blocker: signal(null), restored: VIEWS[3] });
    expect(device.seats.find(KEY.code)).toMatchObject({ stage: 'ours', view: VIEWS[3] });
  });

  test('keeps a game that the server lacks, in case it comes back, and lists one that the opponent called off', () => {
    const device = deviceWith();
    expect(storeView(device, VIEWS[3], true, 'unknown-game')).toEqual(['Ben · Mini: Expired']);
    expect(storeView(device, VIEWS[3], false)).toEqual(['Ben · Mini: Your turn']);
    const calledOffBy = (side) =>
      storeView(deviceWith(), viewFor(expectOk(callOff(seated, side, 1)), 0, 0, 0));
    expect([0, 1].map(calledOffBy)).toEqual([[], ['Ben · Mini: Called off']]);
  });
});

test.each(['resign', 'claim'])(
  '%s before any shot earns the winner only the win, and the loser no star',
  (type) => {
    const match = expectOk(apply(ours.match, 1, { type }));
    const cards = [match.winner, 1 - match.winner].map((side) => scorecardOf(viewOf(match, side)));
    expect([match.winner, cards]).toMatchObject([
      Number(type === 'claim'),
      [
        { total: 1000, stars: 1 },
        { total: 0, stars: 0 },
      ],
    ]);
  },
);

test('a backup carries seats, no restoring removes one, and a game seen on two devices counts once', () => {
  const [phone, laptop, fresh] = [deviceWith(), deviceWith(), deviceWith()];
  for (const device of [phone, laptop]) storeView(device, VIEWS[5], true);
  laptop.restore(backupOf(phone), 'merge');
  expect(idsCounted(laptop)).toHaveLength(1);
  laptop.restore(backupOf(fresh), 'replace');
  fresh.restore(backupOf(phone), 'merge');
  for (const device of [laptop, fresh]) expect(device.seats.all.value).toMatchObject([KEY]);
});

test('a round that was counted under the id of an earlier release is not counted again', () => {
  const device = deviceWith({ ...finishedGame(VIEWS[5]), id: `${KEY.code}-1a2b-1` });
  storeView(device, VIEWS[5], true);
  expect(idsCounted(device)).toEqual([`${KEY.code}-1a2b-1`]);
});

test('a round that two devices know by different ids counts once when either merges the other’s backup', () => {
  const round = finishedGame(VIEWS[5]);
  const [older, next] = [1, 2].map((number) => ({ ...round, id: `${KEY.code}-1a2b-${number}` }));
  const [phone, laptop] = [deviceWith(older, next), deviceWith(round)];
  const backups = [backupOf(laptop), backupOf(phone)];
  for (const [index, device] of [phone, laptop].entries()) device.restore(backups[index], 'merge');
  expect([...idsCounted(phone)].sort()).toEqual([older.id, next.id]);
  expect([...idsCounted(laptop)].sort()).toEqual([next.id, round.id]);
});

test('a backup of version 6 brings its player to a device that has none, and never replaces another', () => {
  const backup = fromText(BACKUP_FORMAT, fixture('backup', 6)).value;
  const [fresh, other] = [deviceWith(), deviceWith()];
  other.changePlayer(() => ({ key: 'cd'.repeat(16), rivals: [], challenges: [] }));
  for (const device of [fresh, other]) device.restore(backup, 'replace');
  expect(fresh.player.value).toEqual({
    ...JSON.parse(fixture('player')),
    format: undefined,
    version: undefined,
    hasMoved: true,
    wantsPush: false,
    rooms: [],
    postedDailies: [],
  });
  expect([other.player.value.key, other.seats.all.value.length]).toEqual(['cd'.repeat(16), 1]);
  expect(backupOf(fresh).player.key).toBe(backup.player.key);
});

test('a newcomer to a room gets a sailor that nobody there has, but a player keeps their own', () => {
  const device = deviceWith();
  const player = new LocalPlayer(device);
  const avatarAmong = (used) => {
    device.changeSettings({ avatar: 'cat' });
    player.avoidAvatars(used);
    return device.settings.value.avatar;
  };
  const allButCook = SAILORS.filter((sailor) => sailor !== 'cook');
  expect([allButCook, SAILORS, ['cook']].map(avatarAmong)).toEqual(['cook', 'cat', 'cat']);
  player.create();
  expect(avatarAmong(allButCook)).toBe('cat');
});

test('Friends lists rivals with the score of all their games, and Records names them', () => {
  const device = deviceWith();
  device.changePlayer(() => fromText(PLAYER_FORMAT, fixture('player')).value);
  storeView(device, VIEWS[5], true);
  const app = appOn(device);
  expect(friendsItems(app).map(({ label, icon, about }) => (icon ? `${label}, ${about}` : label))).toEqual([
    'Play online',
    'Play again: Tom, You 7–5 Tom',
    'Blocked: <b>Eve</b>, You 0–1 <b>Eve</b>',
    expect.stringMatching(/^Your player/),
    expect.stringMatching(/^Your player/),
  ]);
  storeView(device, { ...VIEWS[3], version: 99, nudgedBy: 'rival' });
  device.seats.add({ ...device.seats.find(KEY.code), code: 'FCRF6V' });
  expect([friendsItems(app)[1].label, seatItems(app)[0].description]).toEqual([
    'Your turn: Tom',
    expect.stringMatching(/^Ben nudged you/),
  ]);
  expect(recordsText(app)).toMatchObject({
    lines: [expect.stringContaining('You 7–5 Tom')],
    games: [{ name: 'Online · Mini · Ben' }],
  });
});

test('an online game that is not over cannot come from a file', () => {
  const data = JSON.parse(fixture('game', 3));
  data.game.moves.pop();
  expect(fromText(GAME_FORMAT, JSON.stringify(data)).refusal).toEqual({
    code: 'bad-field',
    field: 'game.players',
  });
});

test('a draft belongs to its round, and is dropped if it is damaged', () => {
  const seat = JSON.parse(fixture('seat'));
  const empty = { draft: [null, null, null], pencilled: [] };
  expect(draftIn(seat, seat.view)).toEqual(seat.hand);
  expect(draftIn(seat, { ...seat.view, round: 2 })).toMatchObject(empty);
  expect(draftIn({ hand: { ...seat.hand, draft: [] } }, seat.view)).toMatchObject(empty);
});

test('the opponent is here while any of their tabs says so, and not for long after a server has died', () => {
  const presence = new Presence();
  expect(['a', 'b', 'b'].map((tab) => presence.notePresence({ tab, isHere: true }))).toEqual([
    true,
    true,
    false,
  ]);
  presence.notePresence({ tab: 'a', isHere: false });
  vi.advanceTimersByTime(24_000);
  expect(presence.isOpponentHere.value).toBe(true);
  vi.advanceTimersByTime(2000);
  expect(presence.isOpponentHere.value).toBe(false);
  presence.notePresence({ tab: 'c', isHere: true, isIdle: true });
  vi.advanceTimersByTime(IDLE_POLL_MS + POLL_MS);
  expect(presence.isOpponentHere.value).toBe(true);
  vi.advanceTimersByTime(2 * POLL_MS);
  expect(presence.isOpponentHere.value).toBe(false);
});
