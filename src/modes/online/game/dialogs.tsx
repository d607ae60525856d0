import type { JSX } from 'preact';
import { spacedCode } from '../../../protocol/game-codes.ts';
import { REACTIONS } from '../../../protocol/requests.ts';
import { useMessages, usePreferences } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Switch } from '../../../ui/controls/switch.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { fragmentFor } from '../seat-secret.ts';
import { onlineWords } from '../words/index.ts';
import { LinkField, QrCode } from './link-and-qr-code.tsx';
import type { OnlineGameSource } from './online-game-source.ts';

import './dialogs.css';

interface Props {
  readonly source: OnlineGameSource;
}

export function InvitationDialog({ source }: Props): JSX.Element {
  const messages = useMessages();
  const { invitation: text, friend } = onlineWords.value;
  const { code, rival } = source.view;
  const close = (): void => messages.show(null);
  // The dialog stays open when the friend joins, or a finger on its way to Close would land on the board.
  if (rival !== null)
    return (
      <Dialog title={text.title} class="links">
        <p class="joined" role="status">
          {text.joined(rival || friend)}
        </p>
        <Button look="main" label={text.play} onPress={close} />
      </Dialog>
    );
  return (
    <Dialog title={text.title} class="links">
      <div class="qr-row">
        <QrCode link={source.invitationLink} />
        <p>
          <small class="detail">{text.code}</small> <b translate={false}>{spacedCode(code)}</b>
        </p>
      </div>
      <LinkField label={text.link} link={source.invitationLink} message={text.message} />
      {!source.view.events.some(({ isViewers }) => isViewers) && (
        <Button label={text.meanwhile} onPress={close} />
      )}
    </Dialog>
  );
}

export function DeviceDialog({ source }: Props): JSX.Element {
  const text = onlineWords.value.device;
  const link = `${source.invitationLink}#${fragmentFor(source.replica.key.secret)}`;
  return (
    <Dialog title={text.title} class="links">
      <div class="qr-row">
        <QrCode link={link} />
        <p>{text.about}</p>
      </div>
      <LinkField label={text.link} link={link} />
    </Dialog>
  );
}

export function ReactionsDialog({ source }: Props): JSX.Element {
  const [messages, preferences] = [useMessages(), usePreferences()];
  const { title, lines, mute } = onlineWords.value.reactions;
  return (
    <Dialog title={title}>
      <div class="reactions">
        {REACTIONS.map((reaction) => (
          <Button
            key={reaction}
            label={lines[reaction]}
            onPress={() => {
              messages.show(null);
              void source.react(reaction);
            }}
          />
        ))}
      </div>
      <div class="settings">
        <Switch
          label={mute}
          isOn={preferences.settings.value.muteReactions}
          onChange={(muteReactions) => preferences.change({ muteReactions })}
        />
      </div>
    </Dialog>
  );
}
