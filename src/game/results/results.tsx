import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatNumber, formatTurns } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import { useMessages } from '../../ui/context.ts';
import { Icon } from '../../ui/controls/icon.tsx';
import { moodIn } from '../opponent/mood.ts';
import { Saying } from '../opponent/portrait.tsx';
import type { BattleProps } from '../screen-slots.ts';
import { ResultActions } from './result-actions.tsx';
import { ScoreDialog } from './score-dialog.tsx';
import './results.css';

function CharacterLine({ battle, game }: BattleProps): JSX.Element | null {
  const character = game.slots.opponent?.();
  if (!character?.says) return null;
  const view = battle.view.value;
  const line =
    game.slots.results?.().saying ?? character.says[view.outcome === 'victory' ? 'beaten' : 'triumphant'];
  return <Saying character={character} line={line} mood={moodIn(view)} />;
}

/** The main figure, which is shots in a game with a par and otherwise points. Pressing it shows the details. */
function Total({ battle, game: { session, slots } }: BattleProps): JSX.Element {
  const messages = useMessages();
  const { results, battle: text } = words.value;
  const { total, shots } = battle.scorecard;
  const turns = session.facts.par ? formatTurns(battle.rules, shots) : undefined;
  const points = formatNumber(total);
  const badges = [
    ...(battle.view.value.isAssisted ? [results.assisted] : []),
    ...(slots.results?.().badges ?? []),
  ];
  return (
    <p class={turns ? 'total of-shots' : 'total'}>
      <button
        type="button"
        aria-label={`${turns ?? `${text.score} ${points}`}, ${results.details}`}
        onClick={() => messages.show(<ScoreDialog battle={battle} />)}
      >
        {turns ?? <CountingPoints points={battle.score.points} final={points} />}
        <Icon name="play" />
      </button>
      <span class="badges">
        {slots.isNewBest?.() && <span class="badge is-best">{results.newBest}</span>}
        {badges.map((badge) => (
          <span key={badge} class="badge">
            {badge}
          </span>
        ))}
      </span>
    </p>
  );
}

/** Takes the width of the final figure from the start, so that counting up moves nothing. */
function CountingPoints({
  points,
  final,
}: Readonly<{ points: ReadonlySignal<number>; final: string }>): JSX.Element {
  return <span style={{ minWidth: `${final.length * 0.56}em` }}>{formatNumber(points.value)}</span>;
}

export function Results(props: BattleProps): JSX.Element {
  const stars = props.battle.isScored ? props.battle.scorecard.stars : 0;
  const slots = props.game.slots.results?.() ?? {};
  return (
    <>
      <div class="summary" tabIndex={-1} data-first-focus>
        {stars > 0 && (
          <div
            class="stars"
            role="img"
            aria-label={words.value.results.stars(stars)}
            data-frame="stars"
            data-figure={'★'.repeat(stars).padEnd(3, '☆')}
          />
        )}
        {slots.summary?.(props) ?? <Total {...props} />}
        <CharacterLine {...props} />
      </div>
      <ResultActions
        session={props.game.session}
        slots={slots}
        isDefeat={props.battle.result === 'defeat' && !props.battle.view.value.forfeit}
      />
    </>
  );
}
