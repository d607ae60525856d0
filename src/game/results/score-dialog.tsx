import type { JSX } from 'preact';
import { unitOf } from '../../engine/board/rules.ts';
import { formatNumber, formatPercent } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { Battle } from '../battle/battle.ts';

function Rows({ rows }: { readonly rows: readonly (readonly [string, string])[] }): JSX.Element {
  return (
    <dl class="reckoning">
      {rows.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ScoreDialog({ battle }: { readonly battle: Battle }): JSX.Element {
  const { battle: text, results } = words.value;
  const { points, total, shots, accuracy } = battle.scorecard;
  const kinds = ['hits', 'victory', battle.view.value.own ? 'survivors' : 'par', 'economy'] as const;
  return (
    <Dialog title={`${text.score} ${formatNumber(total)}`}>
      <Rows rows={kinds.map((kind) => [results.points[kind], `+${formatNumber(points[kind])}`])} />
      <Rows
        rows={[
          [unitOf(battle.rules) === 'turns' ? text.turns : results.shots, String(shots)],
          [results.accuracy, formatPercent(accuracy)],
        ]}
      />
    </Dialog>
  );
}
