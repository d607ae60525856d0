// What a device stores of an online game: the seat with the server's latest view, and each finished round.

import * as v from 'valibot';
import { isLegalFleet, shipAt } from '../../../engine/board/ships.ts';
import { applyAll, startMatch } from '../../../engine/match/match.ts';
import { presetOf } from '../../../engine/match/presets.ts';
import { hashText } from '../../../engine/random.ts';
import type { OnlineGameView } from '../../../protocol/replies.ts';
import { Cells, Count } from '../../../protocol/requests.ts';
import type { SeatDocument, SeatStage } from '../../../storage/formats/seat-format.ts';
import { type Game, PERSON } from '../../../storage/games/game.ts';
import type { Profile } from '../../../storage/profile.ts';
import { isCounted } from '../../../storage/results/stored-results.ts';
import type { GameReplica, SeatKey } from './game-replica.ts';
import { isEnd, stageOf } from './game-stage.ts';

/** A finished game is watched for this long, in case the opponent asks for a rematch. */
const WATCH_FINISHED_MS = 7 * 86_400_000;

export function newSeat(key: SeatKey): SeatDocument {
  return { ...key, rival: '', stage: 'joining', playedAt: Date.now(), seenRound: 0 };
}

/** Call this only after the server has answered, because its reply may make the seat active again. */
export function isExpired({ stage, playedAt }: SeatDocument): boolean {
  return (stage === 'done' || stage === 'joining') && Date.now() - playedAt > WATCH_FINISHED_MS;
}

/** The game's id is the same in every tab and browser that holds the seat, so a merge counts it once. */
export function finishedGame({ code, secret }: SeatKey, view: OnlineGameView): Game | undefined {
  const { record, rules, viewerStarts, round, rival } = view;
  const match = record && applyAll(startMatch({ rules, first: viewerStarts ? 0 : 1, isHunt: false }), record);
  if (!match?.ok) return undefined;
  const id = `${code}-${(hashText(secret) >>> 16).toString(36)}-${round}`;
  return {
    id,
    mode: 'online',
    seed: id,
    isSeeded: false,
    notes: {},
    players: [PERSON, { kind: 'remote' }],
    match: match.value,
    ...(rival && { names: ['', rival] }),
  };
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
  const game = finishedGame(replica.key, view);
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
      rival: view.rival ?? '',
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
