import { effect } from '@preact/signals-core';
import { isAttack } from '../../engine/board/attacks.ts';
import { words } from '../../i18n/words.ts';
import type { OnlineGameView, Refusal } from '../../protocol/replies.ts';
import type { App } from '../../shell/mode.ts';
import type { StoredSeats } from '../../storage/games/stored-seats.ts';
import type { ButtonSpec } from '../../ui/controls/button.tsx';
import type { NoticeSpec } from '../../ui/messages.ts';
import { onlineMenuWords } from './menu-words/index.ts';
import type { GameReplica } from './sync/game-replica.ts';
import { needsAttention, stageOf } from './sync/game-stage.ts';
import type { QueuedRequest } from './sync/queued-request.ts';
import { explainRefusal, onlineWords } from './words/index.ts';

export class GameNotifier {
  private notice: NoticeSpec | null = null;

  constructor(
    private readonly app: App,
    private last: OnlineGameView | null,
    private readonly openGame: () => void,
  ) {}

  update(view: OnlineGameView | null, isSeen: boolean): void {
    const last = this.last;
    const { messages, navigation, cues } = this.app;
    this.last = view;
    if (!last || !view) return;
    // The last notice is no longer true.
    if (stageOf(view) !== stageOf(last) && messages.notice.peek() === this.notice) messages.dismissNotice();
    if (isSeen) return;
    const { friend, header, lobby } = onlineWords.value;
    const name = view.rival || friend;
    // A declined game leaves the menu, so even the menu gets a notice. Other news shows on the menu by itself.
    if (view.declinedBy === 'rival' && last.declinedBy !== 'rival')
      this.inform(`${name} ${header.declined}.`);
    else if (needsAttention(last, view)) {
      cues.emit({ type: 'bell' });
      const screen = navigation.current.peek();
      if (screen && screen.address().join !== view.code)
        this.inform(`${name} · ${onlineMenuWords.value.stages[stageOf(view)]}`, {
          label: lobby.open,
          onPress: this.openGame,
        });
    }
  }

  private inform(text: string, button?: ButtonSpec): void {
    this.app.messages.inform(text, button);
    this.notice = this.app.messages.notice.peek();
  }
}

/** A request may have waited for days, so its refusal is shown on whatever screen is open. */
export function reportRefused(
  { messages }: App,
  { view }: GameReplica,
  request: QueuedRequest,
  refusal: Refusal,
): void {
  const { friend, notFired, refusals } = onlineWords.peek();
  const isShot = request.type === 'act' && isAttack(request.action.type);
  const cause = refusal.code === 'game-over' ? refusals.ended : explainRefusal(refusal);
  messages.warn(isShot ? `${notFired(view.peek()?.rival || friend)} ${cause}` : cause, 'lasting');
}

export function showTurnInTitle(seats: StoredSeats): void {
  const usual = document.title;
  effect(() => {
    const isOurTurn = seats.all.value.some(({ stage }) => stage === 'ours');
    document.title = isOurTurn ? `${words.value.status.yourTurn} · ${usual}` : usual;
  });
}
