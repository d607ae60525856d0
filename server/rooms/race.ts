// What a race is, and the times of its steps. Times are in uptime, which `turn-clock.ts` explains.
import type { Attack } from '../../src/engine/board/attacks.ts';
import { type Rules, withFullFirstSalvo } from '../../src/engine/board/rules.ts';
import type { Fleet } from '../../src/engine/board/ships.ts';
import { hitCount, sunkShips } from '../../src/engine/board/shot-chart.ts';
import { applyAll, chartOf, type Match, startHunt } from '../../src/engine/match/match.ts';
import { PRESETS, type PresetId } from '../../src/engine/match/presets.ts';
import { expectOk } from '../../src/engine/result.ts';
import { ROUND_MS } from '../../src/protocol/room-requests.ts';
import { type Uptime, wallTimeOf } from '../games/turn-clock.ts';

export const COUNTDOWN_MS = 4000;
/** Long enough for the best hunt's replay, and for a look at the standings. */
const RESULTS_MS = 22_000;

export interface Race {
  readonly number: number;
  readonly rules: PresetId;
  readonly computers: number;
  /** From 1. */
  readonly round: number;
  /** This round's. */
  readonly fleet: Fleet;
  readonly startsAt: number;
  readonly endedAt: number | null;
  /** No round follows this one. */
  readonly isOver: boolean;
}

/** An attack, with the time since the round's start, and with the ship cells and the ships that were found by then. */
export interface Turn {
  readonly attack: Attack;
  readonly ms: number;
  readonly hits: number;
  readonly sunk: number;
}

/** One racer's round. A computer's hunt is stored whole as the round starts, and is shown as its times pass. */
export interface Hunt {
  readonly round: number;
  readonly racerId: number;
  readonly turns: readonly Turn[];
}

export const huntKeyOf = ({ round, racerId }: Hunt): string => `${round} ${racerId}`;

/** Adds the newer hunts, in place of any earlier state of theirs. */
export function withHunts(hunts: readonly Hunt[], newer: readonly Hunt[]): readonly Hunt[] {
  const isReplaced = (hunt: Hunt): boolean =>
    newer.some(({ round, racerId }) => round === hunt.round && racerId === hunt.racerId);
  return newer.length === 0 ? hunts : [...hunts.filter((hunt) => !isReplaced(hunt)), ...newer];
}

export const rulesOf = ({ rules }: Pick<Race, 'rules'>): Rules => withFullFirstSalvo(PRESETS[rules]);

export function matchOf(race: Pick<Race, 'rules' | 'fleet'>, turns: readonly Turn[]): Match {
  const moves = turns.map(({ attack }) => ({ side: 0, action: attack }) as const);
  return expectOk(applyAll(startHunt(rulesOf(race), race.fleet), moves));
}

/** `match` is the hunt just after the attack. */
export function turnOf(match: Match, attack: Attack, ms: number): Turn {
  const chart = chartOf(match, 0);
  return { attack, ms: Math.round(ms), hits: hitCount(chart), sunk: sunkShips(chart).length };
}

/** By the wall clock, when the round's time is up, or after that when the next round is due. */
export function dueAt({ startsAt, endedAt }: Race, clock: Uptime): number {
  return wallTimeOf(endedAt === null ? startsAt + ROUND_MS : endedAt + RESULTS_MS, clock);
}
