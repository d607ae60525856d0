import type { JSX } from 'preact';
import type { RecordBook } from '../../app/record-book.ts';
import { words } from '../../i18n/words.ts';
import { Options } from '../../ui/controls/option-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';

export function RecordsDialog({ book }: { readonly book: RecordBook }): JSX.Element {
  const { remarks, standings, games, review } = book;
  const { menu, records: text } = words.value;
  return (
    <Dialog title={menu.records}>
      {standings.length + games.length === 0 && <p>{text.none}</p>}
      {remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {standings.map(({ name, figures }) => (
        <section key={name} class="standing">
          <h3>{name}</h3>
          <dl>
            {figures.map(([caption, figure]) => (
              <div key={caption}>
                <dt class="caption">{caption}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      {games.length > 0 && <h3 class="caption">{text.recent}</h3>}
      <Options options={games.map(({ id, name, about }) => ({ name, about, onChoose: () => review(id) }))} />
    </Dialog>
  );
}
