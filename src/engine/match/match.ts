import { type Attack, type AttackRefusal, refusalOf, shellsFor } from '../board/attacks.ts';
import { type BoardState, newBoard, reportOn } from '../board/board-state.ts';
import type { Rules } from '../board/rules.ts';
import { type Fleet, isLegalFleet } from '../board/ships.ts';
import {
  blankChart,
  type Chart,
  isFleetSunk,
  type Report,
  resultOf,
  withReport,
} from '../board/shot-chart.ts';
import { accept, expectOk, type Result, refuse } from '../result.ts';

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

/** The settings of a match, fixed before any fleet is placed. */
interface Terms {
  readonly rules: Rules;
  readonly first: Side;
  /** A hunt is a one-sided game: side 1 only places a fleet, and side 0 only fires. */
  readonly isHunt: boolean;
}

export type Action =
  | { readonly type: 'place'; readonly fleet: Fleet }
  | Attack
  | { readonly type: 'hint' }
  /** In a hunt, the player asks to see the hidden fleet. */
  | { readonly type: 'reveal' }
  | { readonly type: 'resign' }
  /** The waiting side claims the win on time. The caller must check that the time has run out. */
  | { readonly type: 'claim' };

export interface Move {
  readonly side: Side;
  readonly action: Action;
}

/** A move that has been made, with its result. */
export interface MatchEvent extends Move {
  /** Set for an attack. */
  readonly report?: Report;
  /** Whose turn it is after the move. */
  readonly toMove: Side;
  readonly winner: Side | null;
}

export interface Match extends Terms {
  /** For each side, its own fleet and the shots fired at it. Null until that side has placed its fleet. */
  readonly boards: readonly (BoardState | null)[];
  readonly events: readonly MatchEvent[];
  /** The number of attacks so far, by both sides together. */
  readonly turn: number;
  readonly toMove: Side;
  readonly winner: Side | null;
}

export type MatchRefusal =
  | 'game-over'
  | 'already-placed'
  | 'illegal-fleet'
  | 'still-placing'
  | 'not-your-turn'
  | 'already-hinted'
  | 'nothing-to-reveal'
  | 'nothing-to-claim'
  | AttackRefusal;

type Effect = Partial<Pick<Match, 'boards' | 'turn' | 'toMove' | 'winner'> & Pick<MatchEvent, 'report'>>;

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function startMatch(terms: Terms): Match {
  return { ...terms, boards: [null, null], events: [], turn: 0, toMove: terms.first, winner: null };
}

/** A hunt of a fleet that is known to be legal, before its first shot. */
export function startHunt(rules: Rules, fleet: Fleet): Match {
  return expectOk(apply(startMatch({ rules, first: 0, isHunt: true }), 1, { type: 'place', fleet }));
}

export function hasToPlace({ boards, isHunt }: Match, side: Side): boolean {
  return !boards[side] && !(isHunt && side === 0);
}

export function isPlacing(match: Match): boolean {
  return SIDES.some((side) => hasToPlace(match, side));
}

/** What a side has found out about the opponent's board. */
export function chartOf({ boards, rules }: Match, shooter: Side): Chart {
  return boards[otherSide(shooter)]?.chart ?? blankChart(rules);
}

export function countActions({ events }: Match, side: Side, type: Action['type']): number {
  return events.filter((event) => event.side === side && event.action.type === type).length;
}

export function isHelp(type: Action['type'] | undefined): boolean {
  return type === 'hint' || type === 'reveal';
}

export function isAssisted({ events }: Match, side: Side): boolean {
  return events.some((event) => event.side === side && isHelp(event.action.type));
}

function place(match: Match, side: Side, fleet: Fleet): Result<Effect, MatchRefusal> {
  if (!hasToPlace(match, side)) return refuse('already-placed');
  if (!isLegalFleet(match.rules, fleet)) return refuse('illegal-fleet');
  return accept({ boards: match.boards.with(side, newBoard(match.rules, fleet)) });
}

function strike(match: Match, side: Side, target: BoardState, attack: Attack): Result<Effect, MatchRefusal> {
  const { rules } = match;
  const refusal = refusalOf(target.chart, attack, shellsFor(target.chart, match.boards[side]?.chart));
  if (refusal) return refuse(refusal);

  const report = reportOn(target, attack);
  const chart = withReport(target.chart, report);
  const isOutOfTurns = match.isHunt && match.turn + 1 === rules.turnLimit;
  const winner = isFleetSunk(chart) ? side : isOutOfTurns ? otherSide(side) : null;
  const keepsTurn = winner !== null || match.isHunt || (rules.hitShootsAgain && resultOf(report) !== 'water');
  return accept({
    boards: match.boards.with(otherSide(side), { fleet: target.fleet, chart }),
    report,
    turn: match.turn + 1,
    toMove: keepsTurn ? side : otherSide(side),
    winner,
  });
}

function effectOf(match: Match, side: Side, action: Action): Result<Effect, MatchRefusal> {
  if (match.winner !== null) return refuse('game-over');
  if (action.type === 'place') return place(match, side, action.fleet);
  const target = match.boards[otherSide(side)];
  if (!target || isPlacing(match)) return refuse('still-placing');
  if (action.type === 'resign') return accept({ winner: otherSide(side) });
  if (action.type === 'claim')
    return side === match.toMove || match.isHunt ? refuse('nothing-to-claim') : accept({ winner: side });
  if (side !== match.toMove) return refuse('not-your-turn');

  if (action.type === 'reveal')
    return match.isHunt && countActions(match, side, 'reveal') === 0
      ? accept({})
      : refuse('nothing-to-reveal');
  if (action.type === 'hint')
    return match.events.at(-1)?.action.type === 'hint' ? refuse('already-hinted') : accept({});
  return strike(match, side, target, action);
}

/** The only way to change a match. The new match's last event says what happened. */
export function apply(match: Match, side: Side, action: Action): Result<Match, MatchRefusal> {
  const effect = effectOf(match, side, action);
  if (!effect.ok) return effect;
  const { rules, first, isHunt } = match;
  const {
    report,
    boards = match.boards,
    turn = match.turn,
    toMove = match.toMove,
    winner = null,
  } = effect.value;
  const event = report ? { side, action, report, toMove, winner } : { side, action, toMove, winner };
  return accept({ rules, first, isHunt, boards, events: [...match.events, event], turn, toMove, winner });
}

export function applyAll(start: Match, moves: readonly Move[]): Result<Match, MatchRefusal> {
  return moves.reduce<Result<Match, MatchRefusal>>(
    (match, { side, action }) => (match.ok ? apply(match.value, side, action) : match),
    accept(start),
  );
}
