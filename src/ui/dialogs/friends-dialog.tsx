import type { JSX } from 'preact';
import type { Menu } from '../../app/menu.ts';
import { words } from '../../i18n/words.ts';
import { NicknameField } from '../parts/name-field.tsx';
import { Options } from '../parts/options.tsx';
import { Dialog } from './dialog.tsx';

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
