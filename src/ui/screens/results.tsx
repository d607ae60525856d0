import type { JSX } from 'preact';
import { today } from '../../app/platform.ts';
import { dailyStreak, standingOf } from '../../engine/records.ts';
import { scorecardOf } from '../../engine/score.ts';
import { formatNumber, formatPercent, words } from '../../i18n/words.ts';
import type { Battle } from '../../play/battle.ts';
import { useApp } from '../context.ts';
import { Button } from '../parts/button.tsx';

interface Props {
  readonly battle: Battle;
}

function Total({ battle, total }: Props & { readonly total: number }): JSX.Element {
  const { games } = useApp();
  const { record } = battle;
  const { results } = words.value;
  const records = games.records();
  return (
    <p class="total">
      <span class="unseen">{words.value.battle.score} </span>
      {/* As wide as the final figure from the start, so that counting up moves nothing. */}
      <span style={{ minWidth: `${formatNumber(total).length * 0.56}em` }}>
        {formatNumber(battle.score.points.value)}
      </span>
      {standingOf(records, record)?.best?.id === record.id && (
        <span class="badge is-best">{results.newBest}</span>
      )}
      {record.hints.length > 0 && <span class="badge">{results.assisted}</span>}
      {record.kind === 'daily' && <span class="badge">{results.streak(dailyStreak(records, today()))}</span>}
    </p>
  );
}

function Actions({ battle }: Props): JSX.Element {
  const { launcher, sharing, table } = useApp();
  const { actions, ruleSets } = words.value;
  const { record, rules } = battle;
  const { leadsTo } = rules;
  return (
    <div class="actions">
      <Button look="main" label={actions.rematch} onPress={() => launcher.rematch(record)} />
      {leadsTo && record.kind === 'duel' && (
        <Button
          class="invitation"
          icon="sonar"
          label={actions.tryRules(ruleSets[leadsTo].name)}
          onPress={() => launcher.rematch(record, leadsTo)}
        />
      )}
      {record.kind === 'challenge' && (
        <Button class="invitation" label={actions.challengeBack} onPress={() => launcher.placeFor('hide')} />
      )}
      <div class="tools">
        <Button look="tool" icon="review" label={actions.review} onPress={() => table.review(record)} />
        <Button
          look="tool"
          icon="share"
          label={actions.share}
          onPress={() => sharing.result(record, battle.viewer)}
        />
        <Button look="tool" icon="menu" label={actions.menu} onPress={() => table.open(null)} />
      </div>
    </div>
  );
}

export function Results({ battle }: Props): JSX.Element {
  const { results } = words.value;
  const card = scorecardOf(battle.view.value, battle.record.par);
  const earned = (['hits', 'victory', 'survivors', 'par', 'economy'] as const).filter(
    (kind) => card.points[kind] > 0,
  );
  return (
    <>
      <div class="summary" tabIndex={-1} data-first-focus>
        <div class="stars" role="img" aria-label={results.stars(card.stars)} data-frame="stars" />
        <Total battle={battle} total={card.total} />
        <ul class="earned">
          {earned.map((kind) => (
            <li key={kind}>
              {results.points[kind]} <b>+{formatNumber(card.points[kind])}</b>
            </li>
          ))}
        </ul>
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
      </div>
      <Actions battle={battle} />
    </>
  );
}
