import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import type { Scorecard } from '../../engine/match/score.ts';
import { unitOf } from '../../engine/sea/rules.ts';
import { formatNumber, formatPercent, words } from '../../i18n/words.ts';
import type { Battle } from '../../play/battle.ts';
import { AlmanacPanel } from '../parts/almanac-panel.tsx';
import { NicknameField } from '../parts/name-field.tsx';
import { StarTurns } from '../parts/star-turns.tsx';
import { ResultActions } from './result-actions.tsx';

interface Props {
  readonly battle: Battle;
  readonly game: OpenGame;
}

type ScoredProps = Props & { readonly card: Scorecard };

function Length({ battle, card }: Omit<ScoredProps, 'game'>): JSX.Element {
  const { results, mission } = words.value;
  return (
    <div>
      <dt class="caption">{unitOf(battle.rules) === 'turns' ? mission.turns : results.shots}</dt>
      <dd>{card.shots}</dd>
    </div>
  );
}

function Badges({ battle, game }: Props): JSX.Element {
  const { results } = words.value;
  const badges = [...(battle.view.value.isAssisted ? [results.assisted] : []), ...game.badges()];
  return (
    <>
      {game.isNewBest() && <span class="badge is-best">{results.newBest}</span>}
      {badges.map((badge) => (
        <span key={badge} class="badge">
          {badge}
        </span>
      ))}
    </>
  );
}

function Points({ battle, game, card }: ScoredProps): JSX.Element {
  const { results } = words.value;
  const earned = (['hits', 'victory', 'survivors', 'economy'] as const).filter(
    (kind) => card.points[kind] > 0,
  );
  return (
    <>
      <p class="total">
        <span class="unseen">{words.value.battle.score} </span>
        {/* As wide as the final figure from the start, so that counting up moves nothing. */}
        <span style={{ minWidth: `${formatNumber(card.total).length * 0.56}em` }}>
          {formatNumber(battle.score.points.value)}
        </span>
        <Badges battle={battle} game={game} />
      </p>
      <ul class="earned">
        {earned.map((kind) => (
          <li key={kind}>
            {results.points[kind]} <b>+{formatNumber(card.points[kind])}</b>
          </li>
        ))}
      </ul>
      <dl class="figures">
        <Length battle={battle} card={card} />
        <div>
          <dt class="caption">{results.accuracy}</dt>
          <dd>{formatPercent(card.accuracy)}</dd>
        </div>
      </dl>
    </>
  );
}

/** A puzzle is judged by its shots, so its points are small print. */
function AgainstPar({ battle, game, card }: ScoredProps): JSX.Element {
  const { results } = words.value;
  return (
    <>
      {game.verdict() && <h2 class="verdict">{game.verdict()}</h2>}
      <dl class="versus">
        <Length battle={battle} card={card} />
        <div>
          <dt class="caption">{results.par}</dt>
          <dd>{game.par}</dd>
        </div>
      </dl>
      <p class="total is-minor">
        <span class="badge">{`${words.value.battle.score} ${formatNumber(card.total)}`}</span>
        <Badges battle={battle} game={game} />
      </p>
      {game.mainShare()?.isSigned && <NicknameField onEnter={game.share} />}
    </>
  );
}

/** A mission is judged by its turns, and a captain has the last word. */
function MissionStars({ battle, game, card }: ScoredProps): JSX.Element {
  const { outcome, isAssisted } = battle.view.value;
  const [rival, isWon] = [game.rival(), outcome === 'victory'];
  return (
    <>
      {game.starTurns && (
        <StarTurns
          starTurns={game.starTurns}
          turns={isWon && !isAssisted ? card.shots : Number.POSITIVE_INFINITY}
        />
      )}
      <p class="total is-minor">
        {[...(isWon && isAssisted ? [words.value.mission.hinted] : []), ...game.badges()].map((badge) => (
          <span key={badge} class="badge">
            {badge}
          </span>
        ))}
      </p>
      {rival && (
        <p class="saying">
          <img class="portrait" src={rival.portrait} alt={rival.name} />
          {rival.says[isWon ? 'beaten' : 'triumphant']}
        </p>
      )}
    </>
  );
}

export function Results({ battle, game }: Props): JSX.Element {
  const card = battle.scorecard;
  const Figures = game.starTurns ? MissionStars : game.par ? AgainstPar : Points;
  return (
    <>
      <div class="summary" tabIndex={-1} data-first-focus>
        <div
          class="stars"
          role="img"
          aria-label={words.value.results.stars(card.stars)}
          data-frame="stars"
          data-figure={'★'.repeat(card.stars).padEnd(3, '☆')}
        />
        <Figures battle={battle} game={game} card={card} />
      </div>
      {game.almanac && <AlmanacPanel almanac={game.almanac()} />}
      <ResultActions game={game} />
    </>
  );
}
