import { useEffect } from 'preact/hooks';
import '@preact/signals';
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Parts } from '../app/assemble.ts';
import type { CampaignScreen } from './campaign/campaign-screen.tsx';
import { MessagesContext, PreferencesContext, SceneRequestContext } from './context.ts';
import { Dialogs } from './dialogs/dialogs.tsx';
import type { OnlineScreen } from './online/online-screen.tsx';
import { Outage } from './parts/outage.tsx';
import { DoorwayScreen } from './screens/doorway-screen.tsx';
import { GameScreen } from './screens/game-screen.tsx';
import { MenuScreen } from './screens/menu-screen.tsx';

export type CampaignScreenType = typeof CampaignScreen;
export type OnlineScreenType = typeof OnlineScreen;

interface Props extends Parts {
  /** Each is null until its code has loaded. */
  readonly campaignScreen: ReadonlySignal<CampaignScreenType | null>;
  readonly onlineScreen: ReadonlySignal<OnlineScreenType | null>;
}

function CurrentScreen(parts: Props): JSX.Element | null {
  const { outages, analyst, menu, updates, reload, toMenu } = parts;
  const [game, far, Online] = [parts.openGame.value, parts.far.value, parts.onlineScreen.value];
  const isThinking = analyst.isSlow.value && outages.gravest.value !== 'analysis';
  const cannotStore = parts.cannotStore.value;
  const update = (): void => reload(() => void updates.take());
  if (far?.kind === 'doorway') return <DoorwayScreen doorway={far} onMenu={toMenu} onRetry={update} />;
  const Campaign = parts.campaignScreen.value;
  if (far?.kind === 'chart-room') return Campaign && <Campaign room={far} onMenu={toMenu} />;
  if (far && Online)
    return <Online place={far} game={game} cannotStore={cannotStore} onMenu={toMenu} onUpdate={update} />;
  if (game) return <GameScreen game={game} isThinking={isThinking} cannotStore={cannotStore} />;
  return (
    <MenuScreen menu={menu} isThinking={isThinking} onUpdate={updates.isOffered.value ? update : undefined} />
  );
}

/** Hands each screen and dialog the parts that it needs. */
export function Page(parts: Props): JSX.Element {
  const { cues, preferences, picture, outages, menu, reload } = parts;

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
            <CurrentScreen {...parts} />
            <Dialogs
              game={parts.openGame.value}
              menu={menu}
              cues={cues}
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
