import type { JSX } from 'preact';
import { presetOf } from '../../../engine/match/presets.ts';
import { describeRules } from '../../../i18n/describe-rules.ts';
import { words } from '../../../i18n/words.ts';
import { spacedCode } from '../../../protocol/game-codes.ts';
import { useMessages } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { nameOfRival, onlineWords } from '../words/index.ts';
import { LinkField, QrCode } from './link-and-qr-code.tsx';
import type { OnlineGameSource } from './online-game-source.ts';

import './dialogs.css';

interface Props {
  readonly source: OnlineGameSource;
}

export function InvitationDialog({ source }: Props): JSX.Element {
  const messages = useMessages();
  const text = onlineWords.value.invitation;
  const { code, rival, rules } = source.view;
  const host = source.context.app.settings.value.nickname;
  const message = words.value.invitation.title(host, presetOf(rules) && describeRules(rules).name);
  const close = (): void => messages.show(null);
  // The dialog stays open when the friend joins, or a finger on its way to Close would land on the board.
  if (rival !== null)
    return (
      <Dialog title={text.title} class="links">
        <p class="joined" role="status">
          {text.joined(nameOfRival(source.view))}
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
      <LinkField label={text.link} link={source.invitationLink} message={message} />
      {!source.view.events.some(({ isViewers }) => isViewers) && (
        <Button label={text.meanwhile} onPress={close} />
      )}
    </Dialog>
  );
}
