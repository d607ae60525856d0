import type { Answer, Chart } from './chart.ts';
import { type Match, otherSide, type Side, targetOf } from './match.ts';
import type { RuleSet } from './rules.ts';
import type { Fleet } from './ships.ts';

export type BoardId = 'own' | 'enemy';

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

export type Outcome = 'victory' | 'defeat';

/** All that one side may know of a match. Canvas and DOM are given nothing else. */
export interface MatchView {
  readonly rules: RuleSet;
  readonly enemy: BoardView;
  readonly own: BoardView | null;
  readonly shots: readonly SeenShot[];
  readonly isViewersTurn: boolean;
  readonly outcome: Outcome | null;
}

export function boardHitBy(shooter: Side, viewer: Side): BoardId {
  return shooter === viewer ? 'enemy' : 'own';
}

export function viewOf(match: Match, viewer: Side): MatchView {
  const enemy = targetOf(match, viewer);
  const own = match.targets[otherSide(viewer)];
  const isOver = match.winner !== null;
  return {
    rules: match.rules,
    enemy: { chart: enemy.chart, ships: isOver ? enemy.fleet : [] },
    own: own ? { chart: own.chart, ships: own.fleet } : null,
    shots: match.shots.map(({ side, answer }) => ({ board: boardHitBy(side, viewer), answer })),
    isViewersTurn: match.turn === viewer,
    outcome: isOver ? (match.winner === viewer ? 'victory' : 'defeat') : null,
  };
}
