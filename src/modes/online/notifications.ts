import { effect } from '@preact/signals-core';
import { isAttack } from '../../engine/board/attacks.ts';
import { words } from '../../i18n/words.ts';
import type { OnlineGameView, Refusal } from '../../protocol/replies.ts';
import type { App } from '../../shell/mode.ts';
import type { ButtonSpec } from '../../ui/controls/button.tsx';
import type { NoticeSpec } from '../../ui/messages.ts';
import { onlineMenuWords } from './menu-words/index.ts';
import { NEEDS_PLAYER } from './resume-items.ts';
import type { GameReplica } from './sync/game-replica.ts';
import { isNewNudge, needsAttention, stageOf } from './sync/game-stage.ts';
import type { QueuedRequest } from './sync/queued-request.ts';
import { explainRefusal, nameOfRival, onlineWords } from './words/index.ts';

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
    const { header, lobby, nudge } = onlineWords.value;
    const name = nameOfRival(view);
    if (isSeen) {
      if (isNewNudge(last, view)) {
        cues.emit({ type: 'bell' });
        this.inform(nudge.received(name));
      }
      return;
    }
    // A declined game leaves the menu, so even the menu gets a notice. Other news shows on the menu by itself.
    if (view.declinedBy === 'rival' && last.declinedBy !== 'rival' && !view.calledOffBy)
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
  const { notFired, refusals } = onlineWords.peek();
  const isShot = request.type === 'act' && isAttack(request.action.type);
  const cause = refusal.code === 'game-over' ? refusals.ended : explainRefusal(refusal);
  messages.warn(isShot ? `${notFired(nameOfRival(view.peek()))} ${cause}` : cause, 'lasting');
}

/** Rings for a challenge that arrives while the page is open. The menu lists it by itself, and other screens get a notice. */
export function announceChallenges(app: App): void {
  const { profile, cues, navigation, messages } = app;
  const known = new Set(profile.player.peek()?.challenges.map(({ code }) => code));
  profile.player.subscribe((player) => {
    for (const { code, from } of player?.challenges.filter((challenge) => !known.has(challenge.code)) ?? []) {
      known.add(code);
      cues.emit({ type: 'bell' });
      const screen = navigation.current.peek();
      const { challenges, friend } = onlineMenuWords.value;
      const button = { label: onlineWords.value.lobby.open, onPress: () => app.open({ join: code }) };
      if (screen && screen.address().join !== code) messages.inform(challenges(from.name || friend), button);
    }
  });
}

/** Shows in the tab's title that it is the player's turn, and on an installed app's icon how many games wait for them. */
export function showWaitingGames({ profile: { seats, player } }: App): void {
  const usual = document.title;
  effect(() => {
    const isOurTurn = seats.all.value.some(({ stage }) => stage === 'ours');
    document.title = isOurTurn ? `${words.value.status.yourTurn} · ${usual}` : usual;
  });
  effect(() => {
    const waiting = seats.all.value.filter(({ stage }) => NEEDS_PLAYER.includes(stage));
    void navigator
      .setAppBadge?.(waiting.length + (player.value?.challenges.length ?? 0))
      .catch(() => 'not allowed');
  });
}
