import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { required } from '../engine/result.ts';
import { words } from '../i18n/words.ts';
import { useMessages } from '../ui/context.ts';
import { MuteButton } from '../ui/controls/mute-button.tsx';
import type { Tool } from '../ui/controls/toolbar.tsx';
import { Notice } from '../ui/notice.tsx';
import { Battle } from './battle/battle.ts';
import { battleLayout } from './battle/battle-layout.tsx';
import { ScreenFrame } from './canvas/screen-frame.tsx';
import { buttonFor, CommandButton } from './commands/command-button.tsx';
import { CommandLine } from './commands/command-line.tsx';
import { HowToPlayDialog } from './help/how-to-play-dialog.tsx';
import { Placement } from './placement/placement.ts';
import { placementLayout } from './placement/placement-layout.tsx';
import { Review } from './review/review.ts';
import { reviewLayout } from './review/review-layout.tsx';
import type { GameViewModel, Layout } from './screen-slots.ts';
import { Status } from './status-line.tsx';
import './game-screen.css';
import './mode-header.css';

interface Props {
  readonly game: GameViewModel;
  /** The computer is taking noticeably long. */
  readonly isThinking?: boolean;
  /** Storage is failing, so the player is urged to export the game. */
  readonly urgesExport?: boolean;
}

function layoutOf(game: GameViewModel, tools: readonly Tool[]): Layout {
  const { activity } = game.session;
  if (activity instanceof Placement) return placementLayout(activity, game, tools);
  if (activity instanceof Battle) return battleLayout(activity, game, tools);
  if (activity instanceof Review) return reviewLayout(activity, game);
  return required(game.slots.layout, 'layout')(game, tools);
}

/** The frame of every game. It stays mounted as the layout changes, so the status is one live region throughout. */
export function GameScreen({ game, isThinking, urgesExport }: Props): JSX.Element {
  const { session, slots } = game;
  const messages = useMessages();
  const isTyping = useSignal(false);
  const { actions } = words.value;

  const tools: Tool[] = [
    ...(urgesExport ? [{ ...buttonFor(session, 'export'), class: 'is-highlighted' }] : []),
    {
      icon: 'help',
      label: actions.help,
      name: `${words.value.menu.howToPlay}, ${actions.help}`,
      onPress: () => messages.show(<HowToPlayDialog readPages={() => [slots.help()]} session={session} />),
    },
    {
      icon: 'type',
      label: actions.type,
      isExtra: true,
      isForPhones: true,
      expanded: isTyping.value,
      onPress: () => {
        isTyping.value = !isTyping.value;
      },
    },
  ];
  const usual = layoutOf(game, tools);
  const { name, accent, canvas, status, body, isOver = false } = slots.adjust?.(usual) ?? usual;
  const [showsResults, takesCommands] = [canvas.scene === 'results', session.activity.kind !== 'other'];

  return (
    <ScreenFrame
      name={`game ${name}${slots.header ? ' has-strip' : ''}`}
      accent={accent}
      canvas={canvas}
      appearsByItself={showsResults}
      isTyping={takesCommands && isTyping.value}
    >
      <h1 class="visually-hidden">Miniflota</h1>
      <div class="bar">
        <CommandButton session={session} command="menu" look="bare" class="to-menu" />
        <Status
          key="status"
          {...status}
          detail={isThinking && !isOver ? words.value.status.thinking : status.detail}
        />
        <MuteButton />
        {slots.header && <div class="strip">{slots.header()}</div>}
        <Notice />
      </div>
      {body}
      {takesCommands && <CommandLine isOpen={isTyping} session={session} isOver={isOver} />}
    </ScreenFrame>
  );
}
