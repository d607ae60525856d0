import { useEffect } from 'preact/hooks';
import '@preact/signals';
import type { JSX } from 'preact';
import type { App } from '../app/app.ts';
import { AppContext } from './context.ts';
import { Dialogs } from './dialogs/dialogs.tsx';
import { GameScreen } from './screens/game-screen.tsx';
import { MenuScreen } from './screens/menu-screen.tsx';

export function Page({ app }: { readonly app: App }): JSX.Element {
  const game = app.table.game.value;
  useEffect(() => {
    const tick = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest('.button, .card, .choice'))
        app.cues.emit({ type: 'tick' });
    };
    window.addEventListener('click', tick, { capture: true });
    return () => window.removeEventListener('click', tick, { capture: true });
  }, [app]);
  return (
    <AppContext.Provider value={app}>
      <div class={app.preferences.isStill.value ? 'page is-still' : 'page'}>
        {game ? <GameScreen game={game} /> : <MenuScreen />}
        <Dialogs />
      </div>
    </AppContext.Provider>
  );
}
