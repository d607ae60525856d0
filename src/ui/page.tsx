import { QuestionDialog } from './dialogs/question-dialog.tsx';
import '@preact/signals';
import type { JSX } from 'preact';
import type { App } from '../app/app.ts';
import { AppContext } from './context.ts';
import { CommandsDialog } from './dialogs/commands-dialog.tsx';
import { GameScreen } from './screens/game-screen.tsx';
import { MenuScreen } from './screens/menu-screen.tsx';

export function Page({ app }: { readonly app: App }): JSX.Element {
  const game = app.game.value;
  return (
    <AppContext.Provider value={app}>
      <div class={app.isStill.value ? 'page is-still' : 'page'}>
        {game ? <GameScreen game={game} /> : <MenuScreen />}
        {game && app.dialog.value?.name === 'commands' && <CommandsDialog activity={game.activity} />}
        {app.dialog.value?.name === 'question' && <QuestionDialog question={app.dialog.value} />}
      </div>
    </AppContext.Provider>
  );
}
