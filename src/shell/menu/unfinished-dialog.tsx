import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { Options } from '../../ui/controls/option-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { Listing } from './listings.ts';

export function UnfinishedDialog({ listings }: { readonly listings: readonly Listing[] }): JSX.Element {
  const { menu } = words.value;
  const options = listings.map(({ isSaved, name, progress, description, resume }) => ({
    name: isSaved ? menu.resumeSaved : name,
    about: isSaved ? description : progress,
    onChoose: resume,
  }));
  return (
    <Dialog title={menu.unfinished}>
      <Options options={options} />
    </Dialog>
  );
}
