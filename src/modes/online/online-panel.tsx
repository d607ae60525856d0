import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import type { Refusal } from '../../protocol/replies.ts';
import { PanelScreen } from '../../shell/panel-screen.tsx';
import { update } from '../../shell/reload.ts';
import { Button, type ButtonSpec } from '../../ui/controls/button.tsx';
import type { OnlineContext } from './context.ts';
import { challengeInstead } from './offline-alternative.ts';
import { explainRefusal, onlineWords } from './words/index.ts';
import './online-panel.css';

/** Why an online screen cannot go on, and the button that leads out of it. */
export interface Obstacle extends ButtonSpec {
  readonly text: string;
}

export function newGameButton({ app }: OnlineContext): ButtonSpec {
  return { label: onlineWords.value.arrival.another, onPress: () => app.open({ mode: 'online' }) };
}

/** A version mismatch comes before the screen's own refusal. If a reload cannot help, `otherwise` is offered. */
export function obstacleOf(
  { app, server }: OnlineContext,
  own: Refusal | null,
  otherwise: ButtonSpec,
): Obstacle | undefined {
  const mismatch = server.mismatch.value;
  const refusal = mismatch ? { code: mismatch } : own;
  if (!refusal) return undefined;
  const [text, onPress] = [explainRefusal(refusal), (): void => update(app)];
  if (refusal.code === 'client-too-old') return { text, label: words.value.menu.update, onPress };
  const mayPass = refusal.code === 'server-too-old' || refusal.code === 'too-many';
  return mayPass ? { text, label: words.value.outages.retry, onPress } : { text, ...otherwise };
}

interface Props {
  readonly context: OnlineContext;
  readonly name?: string;
  readonly title?: string;
  readonly obstacle: Obstacle | undefined;
  readonly children?: ComponentChildren;
}

/** A panel that shows a problem in place of its contents if there is one, or if the server cannot be reached. */
export function OnlinePanel({
  context: { app, server },
  name = '',
  title = 'Miniflota',
  obstacle,
  children,
}: Props): JSX.Element {
  const isDown = server.state.value === 'down';
  return (
    <PanelScreen app={app} name={obstacle ? 'obstacle' : name} title={title}>
      {obstacle || isDown ? (
        <Fragment key="problem">
          <p role="alert">{obstacle?.text ?? onlineWords.value.lobby.unreachable}</p>
          {obstacle ? <Button look="main" {...obstacle} /> : <Button {...challengeInstead(app)} />}
        </Fragment>
      ) : (
        children
      )}
    </PanelScreen>
  );
}
