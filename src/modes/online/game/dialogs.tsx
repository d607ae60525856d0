import type { JSX } from 'preact';
import { spacedCode } from '../../../protocol/codes.ts';
import { REACTIONS } from '../../../protocol/requests.ts';
import { useMessages, usePreferences } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { onlineWords } from '../words/index.ts';
import { LinkField, QrCode } from './link-field.tsx';
import type { TableSession } from './online-game.ts';

interface Props {
  readonly session: TableSession;
}

function InvitationDialog({ session }: Props): JSX.Element {
  const messages = useMessages();
  const { invitation: text, friend } = onlineWords.value;
  const { code, rival } = session.view;
  const close = (): void => messages.show(null);
  // It stays open, or a finger on its way to Close would land on the board.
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
      <div class="ways">
        <QrCode link={session.invitationLink} />
        <p>
          <small class="detail">{text.code}</small> <b translate={false}>{spacedCode(code)}</b>
        </p>
      </div>
      <LinkField label={text.link} link={session.invitationLink} message={text.message} />
      {session.activity.value.kind === 'placement' && <Button label={text.meanwhile} onPress={close} />}
    </Dialog>
  );
}

function DeviceDialog({ session }: Props): JSX.Element {
  const text = onlineWords.value.device;
  return (
    <Dialog title={text.title} class="links">
      <div class="ways">
        <QrCode link={session.seatLink} />
        <p>{text.about}</p>
      </div>
      <LinkField label={text.link} link={session.seatLink} />
    </Dialog>
  );
}

function ReactionsDialog({ session }: Props): JSX.Element {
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
              void session.react(reaction);
            }}
          />
        ))}
      </div>
      <div class="settings">
        <label>
          <span>{mute}</span>
          <input
            type="checkbox"
            checked={preferences.settings.value.muteReactions}
            onChange={({ currentTarget }) => preferences.change({ muteReactions: currentTarget.checked })}
          />
        </label>
      </div>
    </Dialog>
  );
}

export function TableDialogs({ session }: Props): JSX.Element | null {
  const name = useMessages().dialog.value?.name;
  if (name === 'invitation') return <InvitationDialog session={session} />;
  if (name === 'device') return <DeviceDialog session={session} />;
  return name === 'reactions' ? <ReactionsDialog session={session} /> : null;
}
