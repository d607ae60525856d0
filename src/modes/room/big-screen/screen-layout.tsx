import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { OPEN_SEA, type SceneContent } from '../../../game/canvas/scene-request.ts';
import { ScreenFrame } from '../../../game/canvas/screen-frame.tsx';
import { spacedCode } from '../../../protocol/game-codes.ts';
import { TitleBar } from '../../../shell/panel-screen.tsx';
import { Button, type ButtonSpec } from '../../../ui/controls/button.tsx';
import { QrCode } from '../../online/game/link-and-qr-code.tsx';
import { onlineWords } from '../../online/words/index.ts';
import { typedAddressOf } from '../big-screen-dialog.tsx';
import { roomWords } from '../lazy-words/index.ts';
import type { RoomProps } from '../room-replica.ts';
import './screen-layout.css';

interface Props extends RoomProps {
  readonly name: string;
  readonly canvas?: SceneContent;
  /** Without a headline, the page is the lobby, which has a large QR code of its own. */
  readonly headline?: ComponentChildren;
  readonly line?: ComponentChildren;
  /** The host's button. */
  readonly action?: ButtonSpec | undefined;
  readonly children: ComponentChildren;
}

/** A browser plays no sound until the page has been touched, and a TV's never is unless it asks. */
function SoundButton(): JSX.Element | null {
  const isLocked = useSignal(navigator.userActivation?.hasBeenActive === false);
  const unlock = (): void => {
    isLocked.value = false;
  };
  useEffect(() => {
    window.addEventListener('click', unlock);
    return () => window.removeEventListener('click', unlock);
  }, []);
  return isLocked.value ? <Button icon="sound" label={roomWords.value.sound} onPress={unlock} /> : null;
}

/** What every page of the big screen has: a headline, the way in for latecomers, and one line at the bottom. */
export function ScreenLayout({
  replica,
  name,
  canvas = OPEN_SEA,
  headline,
  line,
  action,
  children,
}: Props): JSX.Element {
  const { context, code } = replica;
  const { room, you } = replica.view;
  return (
    <ScreenFrame name={`big-screen ${name}`} canvas={canvas}>
      <TitleBar app={context.app} title={room.name} />
      {headline && (
        <header class="screen-head">
          {headline}
          {!room.isClosed && (
            <div class="small-invite">
              <p>
                <small translate={false}>{typedAddressOf(context.site)}</small>{' '}
                <b translate={false}>{spacedCode(code)}</b>
              </p>
              <QrCode link={replica.link} />
            </div>
          )}
        </header>
      )}
      <div class="screen-body">{children}</div>
      <footer class="screen-foot">
        {you && (
          <Button
            icon="back"
            label={onlineWords.value.tournament.back}
            onPress={() => context.app.open({ room: code })}
          />
        )}
        <SoundButton />
        <p role="status">
          {context.server.state.value === 'up' ? line : onlineWords.value.status.reconnecting}
        </p>
        {action && <Button look="main" {...action} />}
      </footer>
    </ScreenFrame>
  );
}
