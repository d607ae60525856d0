import type { JSX } from 'preact';
import { formatDate, formatNumber } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import type { ContentsSummary } from '../../storage/backup/contents-summary.ts';
import type { RestoreMode } from '../../storage/profile.ts';
import { useMessages } from '../../ui/context.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import './settings.css';

interface Props {
  readonly device: ContentsSummary;
  readonly backup: ContentsSummary;
  readonly damaged: number;
  readonly onChoose: (how: RestoreMode) => void;
}

export function RestoreDialog({ device, backup, damaged, onChoose }: Props): JSX.Element {
  const messages = useMessages();
  const { restore, actions } = words.value;
  const rows: [string, (side: typeof device) => string][] = [
    [restore.finished, ({ finished }) => formatNumber(finished)],
    [restore.unfinished, ({ unfinished }) => formatNumber(unfinished)],
    [restore.last, ({ lastFinishedOn }) => (lastFinishedOn ? formatDate(lastFinishedOn, 'with-year') : '–')],
  ];
  return (
    <Dialog title={restore.title}>
      <table class="holdings">
        <thead>
          <tr>
            <th scope="col">{restore.games}</th>
            <th scope="col">{restore.device}</th>
            <th scope="col">{restore.backup}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, figureOf]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{figureOf(device)}</td>
              <td>{figureOf(backup)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {damaged > 0 && <p>{restore.damaged(damaged)}</p>}
      {(['merge', 'replace'] as const).map((how) => (
        <p key={how} class="detail">
          <b>{restore[how].name}</b> {restore[how].about}
        </p>
      ))}
      <div class="answers">
        <Button look="main" label={restore.merge.name} onPress={() => onChoose('merge')} />
        <Button label={restore.replace.name} onPress={() => onChoose('replace')} />
        <Button label={actions.cancel} onPress={() => messages.show(null)} />
      </div>
    </Dialog>
  );
}
