import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import type { Refusal } from '../../protocol/replies.ts';
import { PanelScreen } from '../../shell/panel-screen.tsx';
import { update } from '../../shell/reload.ts';
import { Button, type ButtonSpec } from '../../ui/controls/button.tsx';
import type { OnlineContext } from './client-interface.ts';
import { challengeInstead } from './no-server-button.ts';
import { explainRefusal, onlineWords } from './words/index.ts';
import './online-panel.css';

/** Why an online screen cannot go on, and the button that leads out of it. */
export interface PanelProblem extends ButtonSpec {
  readonly text: string;
}

export function newGameButton({ app }: OnlineContext): ButtonSpec {
  return { label: onlineWords.value.joining.another, onPress: () => app.open({ mode: 'online' }) };
}

/** A version mismatch comes before the screen's own refusal. If a reload cannot help, `otherwise` is offered. */
export function problemOf(
  { app, server }: OnlineContext,
  own: Refusal | null,
  otherwise: ButtonSpec,
): PanelProblem | undefined {
  const mismatch = server.mismatch.value;
  const refusal = mismatch ? { code: mismatch } : own;
  if (!refusal) return undefined;
  const [text, onPress] = [explainRefusal(refusal), (): void => update(app)];
  if (refusal.code === 'client-too-old') return { text, label: words.value.menu.update, onPress };
  const isTemporary = refusal.code === 'server-too-old' || refusal.code === 'too-many';
  return isTemporary ? { text, label: words.value.outages.retry, onPress } : { text, ...otherwise };
}

interface Props {
  readonly context: OnlineContext;
  readonly name?: string;
  readonly title?: string;
  readonly problem: PanelProblem | undefined;
  readonly children?: ComponentChildren;
}

/** A panel that shows a problem in place of its contents if there is one, or if the server cannot be reached. */
export function OnlinePanel({
  context: { app, server },
  name = '',
  title = 'Miniflota',
  problem,
  children,
}: Props): JSX.Element {
  const isDown = server.state.value === 'down';
  return (
    <PanelScreen app={app} name={problem ? 'obstacle' : name} title={title}>
      {problem || isDown ? (
        <Fragment key="problem">
          <p role="alert">{problem?.text ?? onlineWords.value.lobby.unreachable}</p>
          {problem ? <Button look="main" {...problem} /> : <Button {...challengeInstead(app)} />}
        </Fragment>
      ) : (
        children
      )}
    </PanelScreen>
  );
}
