import { useEffect } from 'preact/hooks';
import '@preact/signals';
import type { JSX } from 'preact';
import type { Parts } from '../app/assemble.ts';
import { MessagesContext, PreferencesContext, SceneRequestContext } from './context.ts';
import { Dialogs } from './dialogs/dialogs.tsx';
import { Outage } from './parts/outage.tsx';
import { GameScreen } from './screens/game-screen.tsx';
import { MenuScreen } from './screens/menu-screen.tsx';

/** Hands each screen and dialog the parts that it needs. */
export function Page(parts: Parts): JSX.Element {
  const { cues, preferences, picture, outages, analyst, menu, updates, reload } = parts;
  const game = parts.openGame.value;
  const isThinking = analyst.isSlow.value && outages.gravest.value !== 'analysis';
  const update = updates.isOffered.value ? (): void => reload(() => void updates.take()) : undefined;

  useEffect(() => {
    const tick = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest('.button, .card, .choice')) cues.emit({ type: 'tick' });
    };
    window.addEventListener('click', tick, { capture: true });
    return () => window.removeEventListener('click', tick, { capture: true });
  }, [cues]);

  const classes = ['page', preferences.isStill.value && 'is-still', picture.isPlain.value && 'is-plain'];
  return (
    <MessagesContext.Provider value={parts.messages}>
      <PreferencesContext.Provider value={preferences}>
        <SceneRequestContext.Provider value={parts.sceneRequest}>
          <div class={classes.filter(Boolean).join(' ')}>
            <Outage outages={outages} onRetry={() => reload(() => location.reload())} />
            {game ? (
              <GameScreen game={game} isThinking={isThinking} cannotStore={parts.cannotStore.value} />
            ) : (
              <MenuScreen menu={menu} isThinking={isThinking} onUpdate={update} />
            )}
            <Dialogs
              game={game}
              menu={menu}
              files={parts.files}
              recordBook={parts.recordBook}
              admiralsMemory={parts.admiralsMemory}
            />
          </div>
        </SceneRequestContext.Provider>
      </PreferencesContext.Provider>
    </MessagesContext.Provider>
  );
}
