import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { OptionList } from '../../ui/controls/option-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { App } from '../mode.ts';
import { recordsText } from './records-text.ts';
import { SkillTrend } from './skill-trend.tsx';
import './records-dialog.css';

export function RecordsDialog({ app }: { readonly app: App }): JSX.Element {
  const { lines, standings, games } = recordsText(app);
  const review = (game: string): void => app.open({ game, view: 'review' });
  const { menu, records: text } = words.value;
  return (
    <Dialog title={menu.records}>
      {standings.length + games.length === 0 && <p>{text.none}</p>}
      <SkillTrend app={app} />
      {lines.map((line) => (
        <p key={line}>{line}</p>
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
      <OptionList
        title={games.length > 0 ? text.recent : undefined}
        options={games.map(({ id, name, about }) => ({ name, about, onChoose: () => review(id) }))}
      />
    </Dialog>
  );
}
