import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { scorecardOf } from '../../engine/match/score.ts';
import { formatNumber, formatPercent, words } from '../../i18n/words.ts';
import type { Battle } from '../../play/battle.ts';
import { Button } from '../parts/button.tsx';

interface Props {
  readonly battle: Battle;
  readonly game: OpenGame;
}

function Total({ battle, game, total }: Props & { readonly total: number }): JSX.Element {
  const { results } = words.value;
  const badges = [...(battle.view.value.isAssisted ? [results.assisted] : []), ...game.badges()];
  return (
    <p class="total">
      <span class="unseen">{words.value.battle.score} </span>
      {/* As wide as the final figure from the start, so that counting up moves nothing. */}
      <span style={{ minWidth: `${formatNumber(total).length * 0.56}em` }}>
        {formatNumber(battle.score.points.value)}
      </span>
      {game.isNewBest() && <span class="badge is-best">{results.newBest}</span>}
      {badges.map((badge) => (
        <span key={badge} class="badge">
          {badge}
        </span>
      ))}
    </p>
  );
}

function Actions({ game }: Pick<Props, 'game'>): JSX.Element {
  const { actions } = words.value;
  return (
    <div class="actions">
      <Button look="main" label={actions.rematch} onPress={() => game.dispatch({ type: 'rematch' })} />
      {game.invitations().map(({ label, icon, act }) => (
        <Button
          key={label}
          class="invitation"
          icon={icon ? { path: icon } : undefined}
          label={label}
          onPress={act}
        />
      ))}
      <div class="tools">
        <Button look="tool" icon="review" label={actions.review} onPress={game.review} />
        {game.share && <Button look="tool" icon="share" label={actions.share} onPress={game.share} />}
        <Button
          look="tool"
          icon="menu"
          label={actions.menu}
          onPress={() => game.dispatch({ type: 'menu' })}
        />
      </div>
    </div>
  );
}

export function Results({ battle, game }: Props): JSX.Element {
  const { results } = words.value;
  const card = scorecardOf(battle.view.value, game.par);
  const earned = (['hits', 'victory', 'survivors', 'par', 'economy'] as const).filter(
    (kind) => card.points[kind] > 0,
  );
  return (
    <>
      <div class="summary" tabIndex={-1} data-first-focus>
        <div
          class="stars"
          role="img"
          aria-label={results.stars(card.stars)}
          data-frame="stars"
          data-figure={'★'.repeat(card.stars).padEnd(3, '☆')}
        />
        <Total battle={battle} game={game} total={card.total} />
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
      <Actions game={game} />
    </>
  );
}
