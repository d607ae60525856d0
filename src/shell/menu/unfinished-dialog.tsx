import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { OptionList } from '../../ui/controls/option-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { App } from '../mode.ts';
import { menuItems, resumeItems } from './collect-items.ts';

export function UnfinishedDialog({ app }: { readonly app: App }): JSX.Element {
  const games = resumeItems(menuItems(app));
  return (
    <Dialog title={words.value.menu.unfinished}>
      <OptionList
        options={games.map((game) => ({ name: game.title, about: game.progress, onChoose: game.onPress }))}
      />
    </Dialog>
  );
}
