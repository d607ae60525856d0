import { hasToPlace, isPlacing, SIDES, type Side } from '../../engine/match/match.ts';
import { Battle } from '../../game/battle/battle.ts';
import type { Activity, GameSession } from '../../game/game-session.ts';
import type { LocalGame } from '../../game/local-game.ts';
import { hasProgress, isOver, resultSide } from '../../storage/games/game.ts';

export const HANDOVER: Activity = { kind: 'other' };

/** Moves a session from one player's side to the other's, with a hand-over wherever a fleet would be seen. */
export class TurnTaking {
  constructor(private readonly local: LocalGame) {}

  get isPlacing(): boolean {
    return isPlacing(this.local.game.match);
  }

  get side(): Side {
    const { game } = this.local;
    if (isOver(game)) return resultSide(game);
    return SIDES.find((side) => hasToPlace(game.match, side)) ?? game.match.toMove;
  }

  /** The first player starts without a hand-over, unless a fleet was left half placed. */
  start(session: GameSession, isReopened = false): void {
    const { game } = this.local;
    if (isOver(game) || (hasToPlace(game.match, 0) && (isReopened || !hasProgress(game)))) this.play(session);
    else this.passTurn(session);
  }

  play(session: GameSession): void {
    session.play(this.side);
    const { activity } = session;
    if (!(activity instanceof Battle)) return;
    // Deferred, because the battle is still in the middle of its own call.
    const pass = (): void => void (session.activity === activity && this.passTurn(session));
    activity.phase.subscribe((phase) => phase === 'handover' && queueMicrotask(pass));
  }

  passTurn(session: GameSession): void {
    if (this.local.game.isSideBySide && !this.isPlacing) this.play(session);
    else session.show(HANDOVER);
  }

  setSideBySide(session: GameSession, isSideBySide: boolean): void {
    if (!isOver(this.local.game) && this.local.change({ isSideBySide })) this.passTurn(session);
  }
}
