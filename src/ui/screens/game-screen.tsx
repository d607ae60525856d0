import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Game } from '../../app/table.ts';
import { words } from '../../i18n/words.ts';
import type { Games } from '../../storage/games.ts';
import { useApp } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { CommandLine } from '../parts/command-line.tsx';
import { MuteButton } from '../parts/mute-button.tsx';
import { Notice } from '../parts/notice.tsx';
import { Screen } from '../parts/screen.tsx';
import { Status } from '../parts/status.tsx';
import { battleLayout } from './battle-layout.tsx';
import type { Layout } from './layout.ts';
import { ledLayout } from './led-layout.tsx';
import { placementLayout } from './placement-layout.tsx';
import { reviewLayout } from './review-layout.tsx';
import { useShortcuts } from './shortcuts.ts';

function layoutOf(game: Game, tools: JSX.Element, games: Games): Layout {
  switch (game.activity) {
    case 'placement':
      return placementLayout(game, tools);
    case 'battle':
      return battleLayout(game, tools);
    case 'review':
      return reviewLayout(game);
    case 'led':
      return ledLayout(game, tools, games.records());
  }
}

/** What all games share. It outlives a change of layout, so the status is one live region throughout. */
export function GameScreen({ game }: { readonly game: Game }): JSX.Element {
  const app = useApp();
  const isTyping = useSignal(false);
  const { actions } = words.value;
  useShortcuts(game.activity);

  const commonTools = (
    <>
      <Button
        look="tool"
        class="on-small opens-command"
        icon="type"
        label={actions.type}
        expanded={isTyping.value}
        onPress={() => {
          isTyping.value = !isTyping.value;
        }}
      />
      {app.shelf.trouble.value && (
        <Button
          look="tool"
          class="is-urged"
          icon="export"
          label={actions.export}
          onPress={() => app.dispatch({ type: 'export' })}
        />
      )}
      <Button
        look="tool"
        icon="help"
        label={actions.help}
        name={`${words.value.menu.howToPlay} (${actions.help})`}
        onPress={() => app.messages.show({ name: 'how-to-play' })}
      />
    </>
  );
  const layout = layoutOf(game, commonTools, app.games);

  return (
    <Screen name={`game ${layout.name}`} show={layout.show}>
      <h1 class="unseen">Miniflota</h1>
      <div class="bar">
        {!layout.isOver && (
          <Button
            look="bare"
            icon="menu"
            label={actions.menu}
            onPress={() => app.dispatch({ type: 'menu' })}
          />
        )}
        <Status key="status" {...layout.status} />
        <MuteButton />
        <Notice />
      </div>
      {layout.body}
      {!layout.takesNoCommands && <CommandLine isOpen={isTyping} activity={game.activity} />}
    </Screen>
  );
}
