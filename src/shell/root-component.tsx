import type { Signal } from '@preact/signals';
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { SceneRequest } from '../game/canvas/scene-request.ts';
import { SceneRequestContext } from '../game/canvas/screen-frame.tsx';
import { MessagesContext, PreferencesContext } from '../ui/context.ts';
import { importGameChunk } from './create-app.ts';
import { MenuScreen } from './menu/menu-screen.tsx';
import type { App } from './mode.ts';
import { OutageBanner } from './outage-banner.tsx';
import { reload } from './reload.ts';
import '@preact/signals';

function CurrentScreen({ app }: { readonly app: App }): ComponentChildren {
  return app.navigation.current.value?.render() ?? <MenuScreen app={app} />;
}

function CurrentDialog({ app: { messages, loader } }: { readonly app: App }): JSX.Element {
  const dialog = messages.dialog.value;
  const { question } = messages;
  const code = loader.find(importGameChunk);
  return (
    <Fragment key={dialog}>
      {question && code ? <code.QuestionDialog question={question} /> : dialog}
    </Fragment>
  );
}

interface Props {
  readonly app: App;
  readonly sceneRequest: Signal<SceneRequest | null>;
}

export function Page({ app, sceneRequest }: Props): JSX.Element {
  const { cues, preferences, canvas } = app;

  useEffect(() => {
    const tick = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest('.button, .card, .choice')) cues.emit({ type: 'tick' });
    };
    window.addEventListener('click', tick, { capture: true });
    return () => window.removeEventListener('click', tick, { capture: true });
  }, [cues]);

  const classes = [
    'page',
    preferences.reducesMotion.value && 'reduces-motion',
    canvas.isPlain.value && 'is-plain',
  ];
  return (
    <MessagesContext.Provider value={app.messages}>
      <PreferencesContext.Provider value={preferences}>
        <SceneRequestContext.Provider value={sceneRequest}>
          <div class={classes.filter(Boolean).join(' ')}>
            <OutageBanner outages={app.outages} onRetry={() => reload(app)} />
            <CurrentScreen app={app} />
            <CurrentDialog app={app} />
          </div>
        </SceneRequestContext.Provider>
      </PreferencesContext.Provider>
    </MessagesContext.Provider>
  );
}
