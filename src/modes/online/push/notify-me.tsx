import type { JSX } from 'preact';
import type { ButtonSpec } from '../../../ui/controls/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { OnlineContext } from '../client-interface.ts';
import { LinkField } from '../game/link-and-qr-code.tsx';
import { playerLink } from '../player/device-dialog.tsx';
import { onlineWords } from '../words/index.ts';
import type { PushObstacle } from './push-subscriber.ts';

const BELL_ICON = { path: 'M5 17h14c-1.5-1.5-1.7-4-1.7-7a5.3 5.3 0 0 0-10.6 0c0 3-.2 5.5-1.7 7zM10 20.5h4' };

function ObstacleDialog({
  context,
  obstacle,
}: Readonly<{ context: OnlineContext; obstacle: PushObstacle }>): JSX.Element {
  const { push, device } = onlineWords.value;
  return (
    <Dialog title={push.off} class="links">
      <p>{push.obstacles[obstacle]}</p>
      {/* A Home Screen app has storage of its own, so the player has to be carried across. */}
      {obstacle === 'iphone' && (
        <>
          <ol class="steps">
            {push.iphoneSteps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <LinkField label={device.link} link={playerLink(context)} />
        </>
      )}
    </Dialog>
  );
}

/** Turns notifications on, or says why they cannot be had. */
export async function turnOnPush(context: OnlineContext): Promise<void> {
  const { messages } = context.app;
  const obstacle = await context.push.turnOn();
  if (obstacle) messages.show(<ObstacleDialog context={context} obstacle={obstacle} />);
  else messages.inform(onlineWords.value.push.on);
}

/** No button, once notifications are on. */
export function notifyMeButton(context: OnlineContext): ButtonSpec[] {
  const onPress = (): void => void turnOnPush(context);
  return context.push.isOn ? [] : [{ icon: BELL_ICON, label: onlineWords.value.push.ask, onPress }];
}
