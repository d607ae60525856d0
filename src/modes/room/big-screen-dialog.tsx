import type { JSX } from 'preact';
import { spacedCode } from '../../protocol/game-codes.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { LinkField } from '../online/game/link-and-qr-code.tsx';
import { roomWords } from './lazy-words/index.ts';
import type { RoomProps } from './room-replica.ts';

/** The site's address as somebody would type it. */
export function typedAddressOf({ host, pathname }: URL): string {
  return host + pathname.replace(/\/$/, '');
}

/** How to get the room onto a TV, which is seldom the device in hand. */
export function BigScreenDialog({ replica }: RoomProps): JSX.Element {
  const { app, site } = replica.context;
  const { bigScreen, tv } = roomWords.value;
  return (
    <Dialog title={bigScreen} class="links">
      <ol class="steps">
        {tv.steps(typedAddressOf(site), spacedCode(replica.code)).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p>{tv.orLink}</p>
      <LinkField label={tv.link} link={`${replica.link}&screen=1`} isCompact />
      <Button
        label={tv.here}
        about={tv.noRacing}
        class="two-lines"
        onPress={() => app.open({ room: replica.code, screen: '1' })}
      />
    </Dialog>
  );
}
