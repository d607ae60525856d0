import { type Answer, blankChart, type Chart, withAnswer } from '../sea/chart.ts';
import type { Rules } from '../sea/rules.ts';
import type { Fleet } from '../sea/ships.ts';
import { type Action, isHelp, type Match, type MatchEvent, otherSide, type Side } from './match.ts';

export type BoardId = 'own' | 'enemy';
export type Outcome = 'victory' | 'defeat';

export interface BoardView {
  readonly chart: Chart;
  /** The ships that the viewer may see, besides the wrecks on the chart. */
  readonly ships: Fleet;
}

/** A shot as the viewer sees it: by the board that it lands on. */
export interface SeenShot {
  readonly board: BoardId;
  readonly answer: Answer;
}

export interface SeenTerms {
  readonly rules: Rules;
  readonly isHunt: boolean;
  readonly viewerStarts: boolean;
}

/** All that one side is told of an event. */
export interface SeenEvent {
  readonly type: Action['type'];
  readonly isViewers: boolean;
  readonly answers: readonly Answer[];
  readonly isViewersTurn: boolean;
  readonly ownFleet?: Fleet;
  /** Only at the end, or on a reveal. */
  readonly enemyFleet?: Fleet;
  readonly outcome?: Outcome;
}

/** All that one side may know of a match. It is built from seen events alone, so it holds no secret. */
export interface MatchView {
  readonly rules: Rules;
  readonly enemy: BoardView;
  /** A hunter has no fleet. */
  readonly own: BoardView | null;
  readonly shots: readonly SeenShot[];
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

/** The one place where a secret could leave a match. */
export function seenEvent(match: Match, event: MatchEvent, viewer: Side): SeenEvent {
  const { side, action, answers, toMove, winner } = event;
  const isViewers = side === viewer;
  const seen = { type: action.type, isViewers, answers, isViewersTurn: toMove === viewer };
  if (action.type === 'place' && isViewers) return { ...seen, ownFleet: action.fleet };
  const enemyFleet = match.waters[otherSide(viewer)]?.fleet ?? [];
  if (winner !== null) return { ...seen, enemyFleet, outcome: winner === viewer ? 'victory' : 'defeat' };
  return action.type === 'reveal' && isViewers ? { ...seen, enemyFleet } : seen;
}

export function blankView({ rules, isHunt, viewerStarts }: SeenTerms): MatchView {
  const board = { chart: blankChart(rules), ships: [] };
  return {
    rules,
    enemy: board,
    own: isHunt ? null : board,
    shots: [],
    fleetsToPlace: isHunt ? 1 : 2,
    turn: 0,
    isViewersTurn: viewerStarts,
    isAssisted: false,
    outcome: null,
  };
}

export function boardHitIn({ isViewers }: SeenEvent): BoardId {
  return isViewers ? 'enemy' : 'own';
}

/** The view once a shot has landed. An event may hold several, which are shown one by one. */
export function withShot(view: MatchView, shot: SeenShot): MatchView {
  const struck = view[shot.board];
  return {
    ...view,
    [shot.board]: struck && { ...struck, chart: withAnswer(struck.chart, shot.answer) },
    shots: [...view.shots, shot],
  };
}

export function viewAfter(before: MatchView, event: SeenEvent): MatchView {
  const { type, isViewers, answers, isViewersTurn, ownFleet, enemyFleet, outcome = null } = event;
  const view = answers.reduce((last, answer) => withShot(last, { board: boardHitIn(event), answer }), before);
  return {
    ...view,
    own: view.own && ownFleet ? { ...view.own, ships: ownFleet } : view.own,
    enemy: enemyFleet ? { ...view.enemy, ships: enemyFleet } : view.enemy,
    fleetsToPlace: view.fleetsToPlace - Number(type === 'place'),
    turn: view.turn + Number(type === 'fire'),
    isViewersTurn,
    isAssisted: view.isAssisted || (isHelp(type) && isViewers),
    outcome,
    ...((type === 'resign' || type === 'claim') && { forfeit: type }),
  };
}

export function seenEvents(match: Match, viewer: Side, from = 0): SeenEvent[] {
  return match.events.slice(from).map((event) => seenEvent(match, event, viewer));
}

export function viewOf(match: Match, viewer: Side): MatchView {
  return seenEvents(match, viewer).reduce(viewAfter, blankView(seenTerms(match, viewer)));
}

export function mayFire({ fleetsToPlace, isViewersTurn, outcome }: MatchView): boolean {
  return fleetsToPlace === 0 && isViewersTurn && outcome === null;
}
