import type { OnlineGameView } from '../../../protocol/replies.ts';
import type { SeatStage } from '../../../storage/formats/seat-format.ts';

export function stageOf({
  events,
  rival,
  calledOffBy,
  wantsRematch,
}: OnlineGameView): Exclude<SeatStage, 'joining' | 'sending' | 'gone' | 'done'> {
  const last = events.at(-1);
  const placed = events.filter(({ type }) => type === 'place');
  if (calledOffBy) return 'called-off';
  if (wantsRematch) return wantsRematch === 'viewer' ? 'asked' : 'offered';
  if (last?.outcome) return last.outcome;
  if (placed.length === 2) return last?.isViewersTurn ? 'ours' : 'theirs';
  if (rival === null) return 'invited';
  return placed.some(({ isViewers }) => isViewers) ? 'waiting' : 'placing';
}

export function hasBegun({ events }: OnlineGameView): boolean {
  return events.filter(({ type }) => type === 'place').length === 2;
}

/** Nothing more will happen, unless somebody asks for a rematch. */
export function isEnd(stage: SeatStage): boolean {
  return stage === 'victory' || stage === 'defeat' || stage === 'called-off';
}

export function isNewNudge(before: OnlineGameView, after: OnlineGameView): boolean {
  return after.nudgedBy === 'rival' && before.nudgedBy !== 'rival';
}

/** Whether the opponent has just done something that the player should be notified of. */
export function needsAttention(before: OnlineGameView, after: OnlineGameView): boolean {
  const stage = stageOf(after);
  if ((before.rival === null && after.rival !== null) || isNewNudge(before, after)) return true;
  return (
    stage !== stageOf(before) &&
    (stage === 'ours' || stage === 'offered' || stage === 'placing' || isEnd(stage))
  );
}
