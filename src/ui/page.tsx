import '@preact/signals';
import type { JSX } from 'preact';
import type { App } from '../app/app.ts';
import { AppContext } from './context.ts';
import { Dialogs } from './dialogs/dialogs.tsx';
import { GameScreen } from './screens/game-screen.tsx';
import { MenuScreen } from './screens/menu-screen.tsx';

export function Page({ app }: { readonly app: App }): JSX.Element {
  const game = app.table.game.value;
  return (
    <AppContext.Provider value={app}>
      <div class={app.preferences.isStill.value ? 'page is-still' : 'page'}>
        {game ? <GameScreen game={game} /> : <MenuScreen />}
        <Dialogs />
      </div>
    </AppContext.Provider>
  );
}
