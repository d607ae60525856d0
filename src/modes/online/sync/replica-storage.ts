// What a device stores of an online game: the seat, with the server's latest view and the player's draft.

import * as v from 'valibot';
import { isLegalFleet, shipAt } from '../../../engine/board/ships.ts';
import { presetOf } from '../../../engine/match/presets.ts';
import type { OnlineGameView } from '../../../protocol/replies.ts';
import { Cells, Count, RECENT_DAYS } from '../../../protocol/requests.ts';
import type { SeatDocument, SeatStage } from '../../../storage/formats/seat-format.ts';
import type { Profile } from '../../../storage/profile.ts';
import { isCounted } from '../../../storage/results/stored-results.ts';
import { finishedGame } from './finished-rounds.ts';
import type { GameReplica, SeatKey } from './game-replica.ts';
import { isEnd, stageOf } from './game-stage.ts';

/** A finished game's seat is kept for longer than the server reports it, or a sync would bring it back. */
const KEEP_FINISHED_MS = (RECENT_DAYS + 2) * 86_400_000;

export function newSeat({ code, secret }: SeatKey): SeatDocument {
  return { code, secret, rival: '', stage: 'joining', playedAt: Date.now(), seenRound: 0 };
}

/** Call this only after the server has answered, because its reply may make the seat active again. */
export function isExpired({ stage, playedAt }: SeatDocument): boolean {
  return (stage === 'done' || stage === 'joining') && Date.now() - playedAt > KEEP_FINISHED_MS;
}

function listedStage(view: OnlineGameView, seenRound: number, isGone: boolean): SeatStage {
  const stage = stageOf(view);
  if (isEnd(stage) && (seenRound >= view.round || view.calledOffBy === 'viewer')) return 'done';
  if (!isGone) return stage;
  return view.record ? 'done' : 'gone';
}

const Versioned = v.object({ version: Count });

/** `isSeen` says whether the game is on the player's screen. */
export function storeReplica(
  { seats, games, records }: Profile,
  replica: GameReplica,
  isSeen: boolean,
): void {
  const view = replica.view.peek();
  if (!view) return;
  const isGone = replica.blocker.peek() === 'unknown-game' || replica.blocker.peek() === 'wrong-secret';
  // Store the finished game first, so that a seat is never marked as done without its result.
  const game = finishedGame(view, records.peek());
  if (game && !isCounted(records.peek(), game.id)) games.begin(game);
  seats.change(replica.key.code, (stored) => {
    const storedVersion = v.is(Versioned, stored.view) ? stored.view.version : 0;
    // A tab that has slept may be behind what another tab has stored.
    if (view.version < storedVersion && view !== replica.restored) return stored;
    const isNewer = view.version > storedVersion || view === replica.restored;
    const seenRound = isSeen && (game || view.calledOffBy) ? view.round : stored.seenRound;
    const stage = stored.waiting?.length && !isGone ? 'sending' : listedStage(view, seenRound, isGone);
    return {
      ...stored,
      ...(isNewer && { view, playedAt: Date.now() }),
      rival: view.rival ?? view.rivalPlayer?.name ?? '',
      avatar: view.rivalPlayer?.avatar,
      isNudged: view.nudgedBy === 'rival',
      preset: presetOf(view.rules),
      stage,
      seenRound,
    };
  });
}

const LocalDraft = v.object({
  round: Count,
  draft: v.array(
    v.nullable(
      v.object({ row: Count, col: Count, length: v.pipe(Count, v.maxValue(10)), vertical: v.boolean() }),
    ),
  ),
  vertical: v.boolean(),
  pencilled: Cells,
  picked: v.optional(Cells),
});
/** The player's input that is not a move yet, so the server does not know it. */
export type LocalDraft = v.InferOutput<typeof LocalDraft>;

export function draftIn(seat: SeatDocument | null, { round, rules }: OnlineGameView): LocalDraft {
  const { success, output } = v.safeParse(LocalDraft, seat?.hand);
  const fits = ({ draft }: LocalDraft): boolean =>
    isLegalFleet(
      rules,
      draft.map((berth) => berth && shipAt(rules.size, berth)),
    );
  if (success && output.round === round && fits(output)) return output;
  return { round, draft: rules.fleet.map(() => null), vertical: false, pencilled: [] };
}
