import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { OpenGame } from '../app/open-game.ts';
import { words } from '../i18n/words.ts';
import { ledLayout } from '../modes/led/led-layout.tsx';
import { handoverLayout } from '../modes/two-players/handover-layout.tsx';
import { useMessages } from '../ui/context.ts';
import { Button } from '../ui/controls/button.tsx';
import { MuteButton } from '../ui/controls/mute-button.tsx';
import { Notice } from '../ui/notice.tsx';
import { battleLayout } from './battle/battle-layout.tsx';
import { Screen } from './canvas/screen-frame.tsx';
import { CommandLine } from './commands/command-line.tsx';
import type { Layout, Trimmings } from './layout.ts';
import { placementLayout } from './placement/placement-layout.tsx';
import { replayLayout } from './replay/replay-layout.tsx';
import { reviewLayout } from './review/review-layout.tsx';
import { Status } from './status.tsx';

interface Props {
  readonly game: OpenGame;
  readonly isThinking: boolean;
  readonly cannotStore: boolean;
  readonly trimmings?: Trimmings;
}

function layoutOf(game: OpenGame, tools: JSX.Element, modeTools: JSX.Element | undefined): Layout {
  const { activity } = game;
  switch (activity.kind) {
    case 'placement':
      return placementLayout(activity, game, tools, modeTools);
    case 'handover':
      return handoverLayout(activity, game);
    case 'battle':
      return battleLayout(activity, game, tools, modeTools);
    case 'review':
      return reviewLayout(activity, game);
    case 'film':
      return replayLayout(activity, game);
    case 'led':
      return ledLayout(activity, game, tools);
  }
}

/** What all games share. It outlives a change of layout, so the status is one live region throughout. */
export function GameScreen({ game, isThinking, cannotStore, trimmings }: Props): JSX.Element {
  const messages = useMessages();
  const isTyping = useSignal(false);
  const { actions } = words.value;

  const commonTools = (
    <>
      <Button
        look="tool"
        class="on-small"
        icon="type"
        label={actions.type}
        expanded={isTyping.value}
        onPress={() => {
          isTyping.value = !isTyping.value;
        }}
      />
      {cannotStore && (
        <Button
          look="tool"
          class="is-urged"
          icon="export"
          label={actions.export}
          onPress={() => game.dispatch({ type: 'export' })}
        />
      )}
      <Button
        look="tool"
        icon="help"
        label={actions.help}
        name={`${words.value.menu.howToPlay}, ${actions.help}`}
        onPress={() => messages.show({ name: 'how-to-play' })}
      />
    </>
  );
  const layout = layoutOf(game, commonTools, trimmings?.tools);
  const status = trimmings?.status(layout.status) ?? layout.status;
  const detail = isThinking && !layout.isOver ? words.value.status.thinking : status.detail;
  const takesCommands = !layout.takesNoCommands;

  return (
    <Screen
      name={`game ${layout.name}${trimmings ? ' has-strip' : ''}`}
      accent={layout.accent}
      show={layout.show}
      comesUnasked={layout.show.scene === 'results'}
      isTyping={takesCommands && isTyping.value}
    >
      <h1 class="unseen">Miniflota</h1>
      <div class="bar">
        {!layout.hasOwnMenu && (
          <Button
            look="bare"
            icon="menu"
            label={actions.menu}
            onPress={() => game.dispatch({ type: 'menu' })}
          />
        )}
        <Status key="status" {...status} detail={detail} />
        <MuteButton />
        {trimmings?.strip}
        <Notice />
      </div>
      {layout.body}
      {takesCommands && <CommandLine isOpen={isTyping} game={game} isOver={Boolean(layout.isOver)} />}
    </Screen>
  );
}
