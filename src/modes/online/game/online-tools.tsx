import type { GameSession } from '../../../game/game-session.ts';
import type { ButtonSpec } from '../../../ui/controls/button.tsx';
import type { Tool } from '../../../ui/controls/toolbar.tsx';
import { askToBlock } from '../player/blocking.ts';
import { notifyMeButton } from '../push/notify-me.tsx';
import { hasBegun, stageOf } from '../sync/game-stage.ts';
import { onlineWords } from '../words/index.ts';
import { InvitationDialog } from './dialogs.tsx';
import type { OnlineGameSource } from './online-game-source.ts';
import { reactionTools } from './reactions.tsx';

const ICONS = {
  nudge: { path: 'M3 10h3.5l3-3.5 1.5 1-1 2.5H20a1.3 1.3 0 0 1 0 2.6h-6V17l-1.5 1.5H8L6.5 17H3z' },
  device: { path: 'M3.5 6.5h11M3.5 6.5v10h9M14.5 9.5h6v11h-6zM17.5 17.5h.1' },
  block: { path: 'M12 3.5a8.5 8.5 0 1 0 .1 0M6 6l12 12' },
  flag: { path: 'M6 21V4M6 5c4-2.5 8 2.5 13 0v8c-5 2.5-9-2.5-13 0' },
};

/** No button once the seat is taken, or for a challenge, which needs no link. */
export function inviteButton(source: OnlineGameSource): ButtonSpec[] {
  const { view, context } = source;
  const onPress = (): void => context.app.messages.show(<InvitationDialog source={source} />);
  const isOpen = stageOf(view) === 'invited' && !view.rivalPlayer;
  return isOpen ? [{ label: onlineWords.value.lobby.invite, icon: 'share', class: 'is-fresh', onPress }] : [];
}

/** Only a tournament's game has one. */
export function backToRoomButton({ view: { room }, context }: OnlineGameSource): ButtonSpec | undefined {
  if (!room) return undefined;
  const onPress = (): void => context.app.open({ room, tab: 'tournament' });
  return { icon: 'back', label: onlineWords.value.tournament.back, onPress };
}

/** Only a player who has joined can be blocked. */
export function blockButton({ view: { rival, rivalPlayer }, context }: OnlineGameSource): Tool[] {
  if (rival === null || !rivalPlayer) return [];
  const onPress = (): void => askToBlock(context, rivalPlayer);
  return [{ icon: ICONS.block, label: onlineWords.value.rival.block, isExtra: true, onPress }];
}

/** What a player can do about an opponent who takes their time. Notify me is offered from the first wait on. */
function waitingTools(source: OnlineGameSource): Tool[] {
  const { view, context, replica } = source;
  const stage = stageOf(view);
  const ownMoves = view.events.filter(({ isViewers }) => isViewers).length;
  const hasWaited = ownMoves > (stage === 'ours' ? 1 : 0);
  if (stage !== 'waiting' && stage !== 'theirs') return hasWaited ? notifyMeButton(context) : [];
  const { button, done } = onlineWords.value.nudge;
  const isNudged = view.nudgedBy === 'viewer';
  const nudge: Tool = {
    icon: ICONS.nudge,
    label: isNudged ? done : button,
    isIdle: isNudged,
    onPress: () => void source.nudge(),
  };
  return [...notifyMeButton(context), ...(replica.presence.isOpponentHere.value ? [] : [nudge])];
}

/** The tools of a game in progress, besides Invite. `isOverdue` is set once a timed turn has run out. */
export function onlineTools(source: OnlineGameSource, session: GameSession, isOverdue: boolean): Tool[] {
  const { app } = source.context;
  const { view } = source;
  const text = onlineWords.value;
  // Calling a tournament's game off gives it up, so that is called Resign too.
  const ending = hasBegun(view) || view.room ? 'resign' : 'callOff';
  const end = (): void => {
    // The question may have stayed open until another round began.
    if (source.view.round !== view.round) return;
    if (ending === 'resign' && hasBegun(source.view)) session.act({ type: 'resign' });
    else source.request('call-off');
  };
  const ask = (): void =>
    app.messages.show({ text: () => onlineWords.value[`${ending}Question`], prefersNo: true, onYes: end });
  const claim = (): void => session.act({ type: 'claim' });
  const back = backToRoomButton(source);
  const mayClaim = isOverdue && stageOf(view) === 'theirs';
  return [
    ...(mayClaim
      ? [{ icon: 'records', label: text.claim, class: 'is-highlighted', onPress: claim } as const]
      : []),
    ...reactionTools(source, hasBegun(view) ? 'battle' : 'opening'),
    ...waitingTools(source),
    ...(back ? [{ ...back, isExtra: true }] : []),
    { icon: ICONS.flag, label: text[ending], isExtra: true, onPress: ask },
    {
      icon: ICONS.device,
      label: text.device.button,
      // Where storage fails, the player's link is the only way to keep the game.
      ...(app.store.problem.value ? { class: 'is-highlighted' } : { isExtra: true }),
      onPress: () => session.dispatch({ type: 'export' }),
    },
    ...blockButton(source),
  ];
}
