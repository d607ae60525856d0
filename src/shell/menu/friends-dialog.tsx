import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { NicknameField } from '../../ui/controls/name-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { App } from '../mode.ts';
import { MenuLines } from './menu-lines.tsx';

export function FriendsDialog({ app }: { readonly app: App }): JSX.Element {
  return (
    <Dialog title={words.value.menu.friends}>
      <MenuLines app={app} place="friends" />
      {/* A player who has gone online changes their name with their avatar. */}
      {!app.profile.player.value && <NicknameField />}
    </Dialog>
  );
}
