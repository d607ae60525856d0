import type { JSX } from 'preact';
import { REACTIONS, type Reaction } from '../../../protocol/requests.ts';
import { Icon, type Picture } from '../../../ui/controls/icon.tsx';
import type { Tool } from '../../../ui/controls/toolbar.tsx';
import { onlineWords } from '../words/index.ts';
import type { OnlineGameSource } from './online-game-source.ts';
import './reactions.css';

/** A picture for each of `REACTIONS`, in that order. */
const PICTURES = new URL('../../../../assets/art/reactions.svg', import.meta.url).href;

/** The likeliest come first, and get the places in the bar. */
const ORDERS = {
  opening: ['luck', 'thinking', 'nice', 'close', 'ouch', 'thanks'],
  battle: ['nice', 'close', 'ouch', 'luck', 'thinking', 'thanks'],
  results: ['thanks', 'nice', 'close', 'ouch'],
} as const satisfies Record<string, readonly Reaction[]>;

export function pictureOf(reaction: Reaction): Picture {
  return { src: PICTURES, position: `${(100 * REACTIONS.indexOf(reaction)) / (REACTIONS.length - 1)}%` };
}

/** A reaction is not stored, so there are none to send while the opponent is away. */
export function reactionTools(source: OnlineGameSource, moment: keyof typeof ORDERS): Tool[] {
  if (!source.replica.presence.isOpponentHere.value) return [];
  return ORDERS[moment].map((reaction) => ({
    icon: pictureOf(reaction),
    label: onlineWords.value.reactions.lines[reaction],
    class: 'is-reaction',
    onPress: () => void source.react(reaction),
  }));
}

/** The reaction on show, unless it is one of the opponent's that the player has chosen not to see. */
export function shownReactionIn({
  replica,
  context,
}: OnlineGameSource): { reaction: Reaction; isOwn: boolean } | undefined {
  const shown = replica.presence.shownReaction.value;
  return shown && (shown.isOwn || !context.app.settings.value.muteReactions) ? shown : undefined;
}

/** A reaction takes the place of its sender's portrait, so that it covers nothing else. */
export function reactionPortrait(source: OnlineGameSource, isOwn: boolean): JSX.Element | undefined {
  const shown = shownReactionIn(source);
  return shown?.isOwn === isOwn ? (
    <span key={shown} class="portrait is-reaction">
      <Icon name={pictureOf(shown.reaction)} />
    </span>
  ) : undefined;
}
