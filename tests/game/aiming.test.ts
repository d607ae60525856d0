import { signal } from '@preact/signals-core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cellsMarked } from '../../src/engine/board/shot-chart.ts';
import { startMatch } from '../../src/engine/match/match.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { shellsOf } from '../../src/engine/match/view.ts';
import { Battle } from '../../src/game/battle/battle.ts';
import { aimingPrompt } from '../../src/game/battle/status-text.ts';
import { Cues } from '../../src/game/cues.ts';
import { Referee } from '../../src/referee/referee.ts';
import { Seat } from '../../src/referee/seat.ts';
import { memoryDrafts } from '../support/app.ts';
import { placed } from '../support/games.ts';
import { timer } from '../support/timer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const AIMS = {
  shell: [PRESETS.mini, 'Tap again to fire', ({ fireController }) => fireController.tap(0, true)],
  weapon: [
    PRESETS.arsenal,
    'Tap again or press Fire',
    ({ fireController }) => {
      fireController.choose('radar');
      fireController.tap(24, false);
    },
  ],
  salvo: [
    PRESETS.salvo,
    'Salvo ready. Press Fire',
    ({ fireController, weaponSelection }) => {
      for (let cell = 0; cell < weaponSelection.shells.value; cell++) fireController.tap(cell, false);
    },
  ],
};

test.each(Object.keys(AIMS).flatMap((kind) => [true, false].map((isRemote) => [kind, isRemote])))(
  'a %s aimed on the opponent’s turn is not said to be ready until the player’s (online: %s)',
  async (kind, isRemote) => {
    const [rules, onOurTurn, aim] = AIMS[kind];
    const fleet = fleetFor('a', rules);
    const { match } = placed(
      placed({ match: startMatch({ rules, first: 1, isHunt: false }) }, 0, fleet),
      1,
      fleet,
    );
    const referee = new Referee(match, () => true);
    const [ours, theirs] = [0, 1].map((side) => new Seat(referee.connect(side)));
    const ports = {
      cues: new Cues(expect.unreachable),
      timer,
      settings: signal({ speed: 'fast' }),
      reducesMotion: signal(false),
      drafts: memoryDrafts(),
      isRemote,
    };
    const battle = new Battle(ours, ports);
    await vi.runAllTimersAsync();
    aim(battle);
    expect(aimingPrompt(battle)).toBe('Aimed. Fire on your turn');

    const water = cellsMarked(theirs.view.opponent.chart, 'unknown').filter(
      (cell) => !fleet.flat().includes(cell),
    );
    theirs.act({ type: 'fire', cells: water.slice(0, shellsOf(theirs.view)) });
    await vi.runAllTimersAsync();
    expect(aimingPrompt(battle)).toBe(onOurTurn);
  },
);
