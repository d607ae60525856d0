import { useEffect } from 'preact/hooks';
import '@preact/signals';
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { words } from '../i18n/words.ts';
import { MessagesContext, PreferencesContext, SceneRequestContext } from '../ui/context.ts';
import type { Dialogs } from '../ui/dialogs/dialogs.tsx';
import type { FarScreens, OpenScreen } from '../ui/screens/open-screen.tsx';
import type { Parts } from './create-app.ts';
import { MenuScreen } from './menu/menu-screen.tsx';
import { Outage } from './outage-banner.tsx';

/** All but the menu. Each is missing until its code has loaded. */
export interface Screens extends FarScreens {
  readonly Open?: typeof OpenScreen;
  readonly Dialogs?: typeof Dialogs;
}

interface Props extends Parts {
  readonly screens: ReadonlySignal<Screens>;
}

function CurrentScreen(parts: Props): JSX.Element {
  const { outages, analysisRunner, menu, updates, reload } = parts;
  const { Open, Campaign, Online } = parts.screens.value;
  const games = parts.games.value;
  const [game, far] = [games?.openGame.value ?? null, parts.far.value];
  const isThinking = analysisRunner.isSlow.value && outages.gravest.value !== 'analysis';
  const update = (): void => reload(() => void updates.take());
  if (Open && (game || far))
    return (
      <Open
        {...{ game, far, Campaign, Online, isThinking }}
        cannotStore={parts.cannotStore.value}
        onMenu={parts.toMenu}
        onUpdate={update}
      />
    );
  const { loading, thinking } = words.value.status;
  const wait = parts.isWaiting.value ? loading : isThinking ? thinking : undefined;
  return <MenuScreen menu={menu} wait={wait} onUpdate={updates.isOffered.value ? update : undefined} />;
}

/** Hands each screen and dialog the parts that it needs. */
export function Page(parts: Props): JSX.Element {
  const { cues, preferences, picture, outages, menu, reload } = parts;
  const [{ Dialogs }, games] = [parts.screens.value, parts.games.value];

  useEffect(() => {
    const tick = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest('.button, .card, .choice')) cues.emit({ type: 'tick' });
    };
    window.addEventListener('click', tick, { capture: true });
    return () => window.removeEventListener('click', tick, { capture: true });
  }, [cues]);

  const classes = [
    'page',
    preferences.reducesMotion.value && 'is-still',
    picture.isPlain.value && 'is-plain',
  ];
  return (
    <MessagesContext.Provider value={parts.messages}>
      <PreferencesContext.Provider value={preferences}>
        <SceneRequestContext.Provider value={parts.sceneRequest}>
          <div class={classes.filter(Boolean).join(' ')}>
            <Outage outages={outages} onRetry={() => reload(() => location.reload())} />
            <CurrentScreen {...parts} />
            {Dialogs && games && <Dialogs {...games} menu={menu} cues={cues} />}
          </div>
        </SceneRequestContext.Provider>
      </PreferencesContext.Provider>
    </MessagesContext.Provider>
  );
}
