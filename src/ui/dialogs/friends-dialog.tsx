import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { useApp } from '../context.ts';
import { Options } from '../parts/options.tsx';
import { Dialog } from './dialog.tsx';

export function FriendsDialog(): JSX.Element {
  const { launcher } = useApp();
  const { menu, kinds, friends } = words.value;
  const texts = {
    pair: { name: kinds.pair, about: friends.pair },
    hide: { name: kinds.hide, about: friends.hide },
  };
  return (
    <Dialog title={menu.friends}>
      <Options ids={['pair', 'hide']} texts={texts} onChoose={(purpose) => launcher.placeFor(purpose)} />
      <p class="detail">{friends.share}</p>
    </Dialog>
  );
}
