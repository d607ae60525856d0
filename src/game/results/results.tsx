import type { ComponentChildren, JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import type { Scorecard } from '../../engine/match/score.ts';

import { formatNumber, formatTurns, words } from '../../i18n/words.ts';
import { StarTurns } from '../../modes/campaign/missions/star-turns.tsx';
import { AlmanacPanel } from '../../modes/daily/history-panel.tsx';
import { useMessages } from '../../ui/context.ts';
import { Icon } from '../../ui/controls/icon.tsx';
import { NicknameField } from '../../ui/controls/name-field.tsx';
import { opponentIn } from '../../ui/screens/opponent.ts';
import type { Battle } from '../battle/battle.ts';
import { moodIn } from '../opponent/mood.ts';
import { Portrait } from '../opponent/portrait.tsx';
import { ResultActions } from './result-actions.tsx';

interface Props {
  readonly battle: Battle;
  readonly game: OpenGame;
}

type ScoredProps = Props & { readonly card: Scorecard };

function Badges({ battle, game }: Props): JSX.Element {
  const { results } = words.value;
  const badges = [...(battle.view.value.isAssisted ? [results.assisted] : []), ...game.badges()];
  return (
    <span class="badges">
      {game.isNewBest() && <span class="badge is-best">{results.newBest}</span>}
      {badges.map((badge) => (
        <span key={badge} class="badge">
          {badge}
        </span>
      ))}
    </span>
  );
}

/** The enemy has the last word. */
function LastWord({ battle, game }: Props): JSX.Element | null {
  const opponent = opponentIn(game);
  const view = battle.view.value;
  if (!opponent) return null;
  return (
    <p class="saying">
      <Portrait src={opponent.portrait} name={opponent.name} mood={moodIn(view)} />
      {opponent.says[view.outcome === 'victory' ? 'beaten' : 'triumphant']}
    </p>
  );
}

/** The one figure that a result leads with. All others are behind it, a tap away. */
function Lead({
  name,
  children,
}: {
  readonly name: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const messages = useMessages();
  return (
    <button
      type="button"
      aria-label={`${name}, ${words.value.results.details}`}
      onClick={() => messages.show({ name: 'score' })}
    >
      {children}
      <Icon name="play" />
    </button>
  );
}

function Points({ battle, game, card }: ScoredProps): JSX.Element {
  const total = formatNumber(card.total);
  return (
    <>
      <p class="total">
        <Lead name={`${words.value.battle.score} ${total}`}>
          {/* As wide as the final figure from the start, so that counting up moves nothing. */}
          <span style={{ minWidth: `${total.length * 0.56}em` }}>
            {formatNumber(battle.score.points.value)}
          </span>
        </Lead>
        <Badges battle={battle} game={game} />
      </p>
      <LastWord battle={battle} game={game} />
    </>
  );
}

/** A puzzle is judged by its shots. */
function AgainstPar({ battle, game, card }: ScoredProps): JSX.Element {
  const spent = formatTurns(battle.rules, card.shots);
  return (
    <>
      {game.verdict() && <h2 class="verdict">{game.verdict()}</h2>}
      <p class="total of-shots">
        <Lead name={spent}>{spent}</Lead>
        <Badges battle={battle} game={game} />
      </p>
      {game.mainShare()?.isSigned && <NicknameField onEnter={game.share} />}
    </>
  );
}

/** A mission is judged by its turns. */
function MissionStars({ battle, game, card }: ScoredProps): JSX.Element {
  const { outcome, isAssisted } = battle.view.value;
  const isWon = outcome === 'victory';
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
      <LastWord battle={battle} game={game} />
    </>
  );
}

export function Results({ battle, game }: Props): JSX.Element {
  const card = battle.scorecard;
  const Figures = game.starTurns ? MissionStars : game.par ? AgainstPar : Points;
  return (
    <>
      <div class="summary" tabIndex={-1} data-first-focus>
        {card.stars > 0 && (
          <div
            class="stars"
            role="img"
            aria-label={words.value.results.stars(card.stars)}
            data-frame="stars"
            data-figure={'★'.repeat(card.stars).padEnd(3, '☆')}
          />
        )}
        <Figures battle={battle} game={game} card={card} />
      </div>
      {game.almanac && <AlmanacPanel almanac={game.almanac()} />}
      <ResultActions game={game} />
    </>
  );
}
