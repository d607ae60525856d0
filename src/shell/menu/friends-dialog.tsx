import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { NicknameField } from '../../ui/controls/name-field.tsx';
import { Options } from '../../ui/controls/option-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { Menu } from './listings.ts';

export function FriendsDialog({ entrances }: Pick<Menu, 'entrances'>): JSX.Element {
  const { menu, friends } = words.value;
  const ways = entrances.value.filter((entrance) => entrance.place === 'friends');
  return (
    <Dialog title={menu.friends}>
      <Options options={ways.map(({ label, about, act }) => ({ name: label, about, onChoose: act }))} />
      <NicknameField />
      <p class="detail">{friends.share}</p>
    </Dialog>
  );
}
