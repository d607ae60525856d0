import { isAttack, shellsFor } from '../board/attacks.ts';
import type { Rules } from '../board/rules.ts';
import type { Fleet } from '../board/ships.ts';
import { blankChart, type Chart, type Report, withReport } from '../board/shot-chart.ts';
import { type Action, isHelp, type Match, type MatchEvent, otherSide, type Side } from './match.ts';

export type BoardId = 'own' | 'opponent';
export type Outcome = 'victory' | 'defeat';

export interface BoardView {
  readonly chart: Chart;
  /** The ships that the viewer may see, besides the wrecks on the chart. */
  readonly ships: Fleet;
}

/** An attack as the viewer sees it, with the board that it lands on. */
export interface SeenTurn {
  readonly board: BoardId;
  readonly report: Report;
}

export interface SeenTerms {
  readonly rules: Rules;
  readonly isHunt: boolean;
  readonly viewerStarts: boolean;
}

/** Everything that one side is sent about an event. `answers` is empty unless the event is an attack. */
export interface SeenEvent extends Report {
  readonly type: Action['type'];
  readonly isViewers: boolean;
  readonly isViewersTurn: boolean;
  readonly ownFleet?: Fleet;
  /** The opponent's fleet. Sent only at the end of the game, or on a reveal. */
  readonly enemyFleet?: Fleet;
  readonly outcome?: Outcome;
}

/** Everything that one side may know about a match. It is built only from seen events, so it holds no secret. */
export interface MatchView {
  readonly rules: Rules;
  readonly opponent: BoardView;
  /** Null in a hunt, where the viewer has no fleet. */
  readonly own: BoardView | null;
  readonly log: readonly SeenTurn[];
  readonly fleetsToPlace: number;
  readonly turn: number;
  readonly isViewersTurn: boolean;
  /** The viewer has taken a hint or a reveal. */
  readonly isAssisted: boolean;
  readonly outcome: Outcome | null;
  /** Set if the game ended with both fleets afloat. */
  readonly forfeit?: 'resign' | 'claim';
}

export function seenTerms({ rules, isHunt, first }: Match, viewer: Side): SeenTerms {
  return { rules, isHunt, viewerStarts: first === viewer };
}

/** Filters an event for one viewer. This and `spectatorEvents` are the only places where a secret could leak. */
export function seenEvent(match: Match, event: MatchEvent, viewer: Side): SeenEvent {
  const { side, action, report = { answers: [] }, toMove, winner } = event;
  const isViewers = side === viewer;
  const seen = { type: action.type, isViewers, ...report, isViewersTurn: toMove === viewer };
  if (action.type === 'place' && isViewers) return { ...seen, ownFleet: action.fleet };
  const enemyFleet = match.boards[otherSide(viewer)]?.fleet ?? [];
  if (winner !== null) return { ...seen, enemyFleet, outcome: winner === viewer ? 'victory' : 'defeat' };
  return action.type === 'reveal' && isViewers ? { ...seen, enemyFleet } : seen;
}

export function blankView({ rules, isHunt, viewerStarts }: SeenTerms): MatchView {
  const board = { chart: blankChart(rules), ships: [] };
  return {
    rules,
    opponent: board,
    own: isHunt ? null : board,
    log: [],
    fleetsToPlace: isHunt ? 1 : 2,
    turn: 0,
    isViewersTurn: viewerStarts,
    isAssisted: false,
    outcome: null,
  };
}

export function turnIn({ type, isViewers, answers, weapon, count }: SeenEvent): SeenTurn | undefined {
  if (!isAttack(type)) return undefined;
  const report = { ...(weapon && { weapon }), answers, ...(count !== undefined && { count }) };
  return { board: isViewers ? 'opponent' : 'own', report };
}

export function withChart(view: MatchView, board: BoardId, change: (chart: Chart) => Chart): MatchView {
  const struck = view[board];
  return { ...view, [board]: struck && { ...struck, chart: change(struck.chart) } };
}

function withTurn(view: MatchView, turn: SeenTurn): MatchView {
  const struck = withChart(view, turn.board, (chart) => withReport(chart, turn.report));
  return { ...struck, log: [...view.log, turn], turn: view.turn + 1 };
}

export function viewAfter(before: MatchView, event: SeenEvent): MatchView {
  const { type, isViewers, isViewersTurn, ownFleet, enemyFleet, outcome = null } = event;
  const turn = turnIn(event);
  const view = turn ? withTurn(before, turn) : before;
  return {
    ...view,
    own: view.own && ownFleet ? { ...view.own, ships: ownFleet } : view.own,
    opponent: enemyFleet ? { ...view.opponent, ships: enemyFleet } : view.opponent,
    fleetsToPlace: view.fleetsToPlace - Number(type === 'place'),

    isViewersTurn,
    isAssisted: view.isAssisted || (isHelp(type) && isViewers),
    outcome,
    ...((type === 'resign' || type === 'claim') && { forfeit: type }),
  };
}

export function seenEvents(match: Match, viewer: Side, from = 0): SeenEvent[] {
  return match.events.slice(from).map((event) => seenEvent(match, event, viewer));
}

/** What both sides know, told from side 0. It has neither fleet until the last event, which has both. */
export function spectatorEvents(match: Match, from: number): SeenEvent[] {
  return match.events.slice(from).map((event) => {
    const { side, action, report = { answers: [] }, toMove, winner } = event;
    if (winner !== null) return { ...seenEvent(match, event, 0), ownFleet: match.boards[0]?.fleet ?? [] };
    return { type: action.type, isViewers: side === 0, ...report, isViewersTurn: toMove === 0 };
  });
}

export function viewOf(match: Match, viewer: Side): MatchView {
  return seenEvents(match, viewer).reduce(viewAfter, blankView(seenTerms(match, viewer)));
}

export function mayFire({ fleetsToPlace, isViewersTurn, outcome }: MatchView): boolean {
  return fleetsToPlace === 0 && isViewersTurn && outcome === null;
}

/** The number of shells in the viewer's next turn. */
export function shellsOf(view: MatchView): number {
  const { opponent, own, turn } = view;
  // The side that goes second may pick cells while it waits. Its salvo is a full one, even on turn 0.
  return shellsFor(opponent.chart, turn === 0 && !hasFirstTurn(view) ? undefined : own?.chart);
}

/** Whether the viewer is about to make the first attack of a duel. */
export function hasFirstTurn({ own, turn, isViewersTurn }: MatchView): boolean {
  return own !== null && turn === 0 && isViewersTurn;
}
