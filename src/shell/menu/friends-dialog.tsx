import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { Icon } from '../../ui/controls/icon.tsx';
import { NicknameField } from '../../ui/controls/name-field.tsx';
import { OptionList } from '../../ui/controls/option-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { App } from '../mode.ts';
import { menuItems } from './collect-items.ts';

export function FriendsDialog({ app }: { readonly app: App }): JSX.Element {
  const { menu } = words.value;
  const items = menuItems(app).filter((item) => item.place === 'friends');
  const ranks = [...new Set(items.map(({ section }) => section?.rank ?? 0))].sort(
    (one, other) => one - other,
  );
  return (
    <Dialog title={menu.friends}>
      {ranks.map((rank) => {
        const lines = items.filter(({ section }) => (section?.rank ?? 0) === rank);
        const options = lines.map(({ label, about, icon, onPress }) => ({
          name: label,
          about,
          picture: icon && <Icon name={icon} />,
          onChoose: onPress,
        }));
        return <OptionList key={rank} title={lines[0]?.section?.title} options={options} />;
      })}
      {/* A player who has gone online changes their name with their avatar. */}
      {!app.profile.player.value && <NicknameField />}
    </Dialog>
  );
}
