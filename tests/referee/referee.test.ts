import { signal } from '@preact/signals-core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { chooseAttack } from '../../src/engine/analysis.ts';
import { allCells } from '../../src/engine/board/cells.ts';
import { completeFleet } from '../../src/engine/board/layouts.ts';
import { cellsMarked, lengthsAfloat } from '../../src/engine/board/shot-chart.ts';
import { LEVELS } from '../../src/engine/bots/levels.ts';
import { applyAll, startMatch } from '../../src/engine/match/match.ts';
import { PRESET_IDS, PRESETS } from '../../src/engine/match/presets.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { shellsOf } from '../../src/engine/match/view.ts';
import { randomFor } from '../../src/engine/random.ts';
import { Battle } from '../../src/game/battle/battle.ts';
import { Cues } from '../../src/game/cues.ts';
import { playAsComputer } from '../../src/referee/computer-seat.ts';
import { Referee } from '../../src/referee/referee.ts';
import { Seat } from '../../src/referee/seat.ts';
import { memoryDrafts } from '../support/app.ts';
import { anyAttack, cell, fleet, mini } from '../support/boards.ts';
import { timer } from '../support/timer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const reliable = (connection) => connection;

/** A bad connection: every message is serialised, and arrives one to three times, each with its own delay. */
function unreliable(seed) {
  const random = randomFor(seed, 'line');
  const carry = (deliver) => (message) => {
    const text = JSON.stringify(message);
    for (let copy = random.below(3); copy >= 0; copy--)
      setTimeout(() => deliver(JSON.parse(text)), random.below(3000));
  };
  return ({ welcome, send, listen }) => ({
    welcome: JSON.parse(JSON.stringify(welcome)),
    send: carry(send),
    listen: (listener) => listen(carry(listener)),
  });
}

/** Records every message that a side is sent. */
function recorded(connection) {
  const sent = [JSON.stringify(connection.welcome)];
  connection.listen((message) => sent.push(JSON.stringify(message)));
  return { ...connection, sent };
}

const blank = (rules, first = 0) => startMatch({ rules, first, isHunt: false });
const withFleets = (match, fleets) =>
  applyAll(
    match,
    fleets.map((each, side) => ({ side, action: { type: 'place', fleet: each } })),
  ).value;

/** Plays a whole duel, from placement to results. The person taps far ahead of the playback, and takes some hints. */
async function playback(preset, seed, wrap) {
  const rules = PRESETS[preset];
  const stored = [];
  const referee = new Referee(blank(rules, seed % 2), (match) => stored.push(match) > 0);
  const [person, computer] = [0, 1].map((side) => new Seat(wrap(referee.connect(side))));
  for (const [side, seat] of [person, computer].entries()) {
    seat.act({ type: 'place', fleet: fleetFor(`${seed} ${side}`, rules) });
    await vi.runAllTimersAsync();
  }

  const [cues, shown] = [new Cues(expect.unreachable), []];
  const analyse = () => new Promise(() => undefined);
  const battle = new Battle(person, {
    cues,
    timer,
    analyse,
    settings: signal({ speed: 'normal' }),
    reducesMotion: signal(false),
    drafts: memoryDrafts(),
  });
  cues.listen((cue) => shown.push([cue, battle.view.value]));
  playAsComputer(computer, async (...position) =>
    chooseAttack({ level: 'captain', seed: `${seed}` }, ...position),
  );
  const random = randomFor(`${seed}`, 'taps');
  for (let round = 0; battle.phase.value !== 'results' && round < 100; round++) {
    const view = battle.view.value;
    const attacks = [0, 1, 2].map(() => anyAttack(view.opponent.chart, shellsOf(view), random));
    if (round % 3 === 0) battle.handle({ type: 'hint' });
    for (const attack of attacks) battle.fireController.attack(attack);
    await vi.runAllTimersAsync();
  }
  return { shown, phase: battle.phase.value, match: stored.at(-1), writes: stored.length };
}

test.each(PRESET_IDS)(
  '%s plays back the same over a connection that serialises, delays and repeats',
  async (preset) => {
    for (let seed = 0; seed < 4; seed++) {
      const direct = await playback(preset, seed, reliable);
      expect([direct.phase, direct.writes]).toEqual(['results', direct.match.events.length]);
      expect(direct.shown.filter(([cue]) => cue.type === 'impact').length).toBeGreaterThan(10);
      expect(await playback(preset, seed, unreliable(`${seed}`))).toEqual(direct);
    }
  },
);

describe.each(PRESET_IDS)('in %s, two fleets that give the same answers', (preset) => {
  const rules = PRESETS[preset];
  const seen = fleetFor('seen', rules);

  /** The messages that the computer gets in its first turns against a fleet. Its opponent fires at the last cells. */
  async function messagesAbout(hidden, level, side) {
    const referee = new Referee(blank(rules, side), () => true);
    const [hunter, hider] = [recorded(referee.connect(side)), new Seat(referee.connect(1 - side))];
    const seat = new Seat(hunter);
    hider.act({ type: 'place', fleet: hidden });
    seat.act({ type: 'place', fleet: seen });
    const stop = playAsComputer(seat, async (...position) => chooseAttack({ level, seed: 'a' }, ...position));
    for (let turn = 0; turn < 2; turn++) {
      await vi.runAllTimersAsync();
      hider.act({ type: 'hint' });
      hider.act({
        type: 'fire',
        cells: cellsMarked(hider.view.opponent.chart, 'unknown').slice(-shellsOf(hider.view)),
      });
    }
    stop();
    seat.act({ type: 'fire', cells: [-1] });
    hunter.send({ type: 'sync' });
    const answers = JSON.stringify(seat.view.opponent.chart.reports);
    return { answers, sent: [...hunter.sent, JSON.stringify(referee.connect(side).welcome)] };
  }

  test.each(LEVELS.flatMap((level, index) => [[level, index % 2]]))(
    'send the %s on side %i the very same messages',
    async (level, side) => {
      const byAnswers = new Map();
      let twins = 0;
      for (let seed = 0; twins < 3; seed++) {
        const hidden = fleetFor(`hidden ${seed}`, rules);
        const { answers, sent } = await messagesAbout(hidden, level, side);
        const twin = byAnswers.get(answers);
        byAnswers.set(answers, { hidden, sent });
        if (!twin) continue;
        expect(hidden).not.toEqual(twin.hidden);
        expect(sent).toEqual(twin.sent);
        twins++;
      }
    },
  );
});

test.each(['mini', 'standard', 'sea'])(
  'in %s, nothing tells where the last ship lies until it is hit',
  (preset) => {
    const rules = PRESETS[preset];
    const one = fleetFor('one', rules);
    const other = completeFleet(rules, randomFor('other', 'fleet'), one.with(-1, null));
    const spared = [...one.at(-1), ...other.at(-1)];
    const [first, second] = [one, other].map((hidden) => {
      const start = applyAll(startMatch({ rules, first: 0, isHunt: true }), [
        { side: 1, action: { type: 'place', fleet: hidden } },
      ]);
      const client = recorded(new Referee(start.value, () => true).connect(0));
      const seat = new Seat(client);
      for (const each of allCells(rules.size))
        if (!spared.includes(each)) seat.act({ type: 'fire', cells: [each] });
      client.send({ type: 'sync' });
      expect(lengthsAfloat(seat.view.opponent.chart)).toHaveLength(1);
      return client.sent;
    });
    expect(other).not.toEqual(one);
    expect(second).toEqual(first);
  },
);

describe('an action', () => {
  const start = withFleets(blank(mini), [fleet('1 1,1 2', '4 4', '7 7'), fleet('7 1,7 2', '1 7', '3 3')]);
  const shot = { type: 'fire', cells: [cell('5 5')] };

  function clientOf(referee, side) {
    const connection = recorded(referee.connect(side));
    const codes = () => connection.sent.slice(1).map((text) => JSON.parse(text).code ?? 'events');
    return { codes, send: (turn, action) => connection.send({ type: 'act', turn, action }) };
  }

  test('counts once however often it is sent, and a refusal goes to its sender alone', () => {
    const referee = new Referee(start, () => true);
    const [first, second] = [clientOf(referee, 0), clientOf(referee, 1)];
    second.send(0, shot);
    first.send(0, shot);
    first.send(0, shot);
    expect([first.codes(), second.codes()]).toEqual([
      ['events', 'stale'],
      ['not-your-turn', 'events'],
    ]);
  });

  test('is stored before any side is notified, and is not made if it cannot be', () => {
    const sentWhenStored = [];
    const referee = new Referee(start, () => sentWhenStored.push(client.codes()) > 1);
    const client = clientOf(referee, 0);
    client.send(0, shot);
    client.send(0, shot);
    expect([sentWhenStored, client.codes()]).toEqual([
      [[], ['not-stored']],
      ['not-stored', 'events'],
    ]);
  });

  test('that was lost on its way to a seat is recovered with the next', () => {
    const referee = new Referee(start, () => true);
    const connection = referee.connect(1);
    let count = 0;
    const lossy = new Seat({
      ...connection,
      listen: (listener) => connection.listen((each) => count++ && listener(each)),
    });
    const other = new Seat(referee.connect(0));
    other.act({ type: 'hint' });
    other.act(shot);
    expect(lossy.view).toEqual(new Seat(referee.connect(1)).view);
    expect(lossy.view.turn).toBe(1);
  });
});
