import type { JSX } from 'preact';
import { Icon } from '../../ui/controls/icon.tsx';
import { OptionList } from '../../ui/controls/option-list.tsx';
import type { App } from '../mode.ts';
import { menuItems } from './collect-items.ts';

/** The lines that the modes add to a dialog of the menu, section by section. */
export function MenuLines({
  app,
  place,
}: Readonly<{ app: App; place: 'friends' | 'settings' }>): JSX.Element {
  const items = menuItems(app).flatMap((item) => (item.place === place ? item : []));
  const ranks = [...new Set(items.map(({ section }) => section?.rank ?? 0))].sort(
    (one, other) => one - other,
  );
  return (
    <>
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
    </>
  );
}
