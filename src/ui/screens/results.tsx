import type { JSX } from 'preact';
import { scorecardOf } from '../../engine/score.ts';
import { formatNumber, formatPercent, words } from '../../i18n/words.ts';
import type { Battle } from '../../play/battle.ts';
import { useApp } from '../context.ts';
import { Button } from '../parts/button.tsx';

function Total({ battle }: { readonly battle: Battle }): JSX.Element {
  return (
    <p class="total">
      <span class="unseen">{words.value.battle.score} </span>
      {formatNumber(battle.score.points.value)}
    </p>
  );
}

export function Results({ battle }: { readonly battle: Battle }): JSX.Element {
  const app = useApp();
  const { results, actions } = words.value;
  const card = scorecardOf(battle.view.value);
  const earned = (['hits', 'victory', 'survivors', 'economy'] as const).filter(
    (kind) => card.points[kind] > 0,
  );
  return (
    <>
      <div class="summary" tabIndex={-1} data-first-focus>
        <div class="stars" role="img" aria-label={results.stars(card.stars)} data-frame="stars" />
        <dl class="figures">
          <div>
            <dt class="caption">{results.shots}</dt>
            <dd>{card.shots}</dd>
          </div>
          <div>
            <dt class="caption">{results.accuracy}</dt>
            <dd>{formatPercent(card.accuracy)}</dd>
          </div>
        </dl>
        <Total battle={battle} />
        <ul class="earned">
          {earned.map((kind) => (
            <li key={kind}>
              {results.points[kind]} <b>+{formatNumber(card.points[kind])}</b>
            </li>
          ))}
        </ul>
      </div>
      <div class="actions">
        <Button look="main" label={actions.rematch} onPress={() => app.launcher.rematch(battle.record)} />
        <Button label={actions.menu} onPress={() => app.dispatch({ type: 'menu' })} />
      </div>
    </>
  );
}
