import type { JSX, RenderableProps } from 'preact';
import { words } from '../../i18n/words.ts';
import { spacedCode } from '../../protocol/game-codes.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { LinkField, QrCode } from '../online/game/link-and-qr-code.tsx';
import { onlineWords } from '../online/words/index.ts';
import { roomWords } from './lazy-words/index.ts';
import type { RoomProps } from './room-replica.ts';
import './invite-card.css';

/** The three ways in: the QR code, the code and the link. `children` go beside the QR code. */
export function InviteCard({ replica, children }: RenderableProps<RoomProps>): JSX.Element | null {
  const text = roomWords.value.inviting;
  const room = replica.latest.value?.room;
  if (!room) return null;
  return (
    <div class="invite-card">
      {room.isClosed ? (
        <p>{text.closed}</p>
      ) : (
        <>
          <QrCode link={replica.link} />
          <p>
            <span class="caption">{text.code}</span> <b translate={false}>{spacedCode(replica.code)}</b>
          </p>
        </>
      )}
      {children}
      {!room.isClosed && (
        <LinkField
          label={text.link}
          link={replica.link}
          message={words.value.invitation.room(room.name)}
          isCompact
        />
      )}
    </div>
  );
}

export function InviteDialog({ replica }: RoomProps): JSX.Element {
  return (
    <Dialog title={onlineWords.value.lobby.invite} class="links">
      <InviteCard replica={replica} />
    </Dialog>
  );
}
