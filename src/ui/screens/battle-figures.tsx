import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { otherSide } from '../../engine/match/match.ts';
import { hitCount } from '../../engine/sea/chart.ts';
import { unitOf } from '../../engine/sea/rules.ts';
import { words } from '../../i18n/words.ts';
import type { Battle } from '../../play/battle.ts';
import { moodIn } from '../../play/mood.ts';
import { Briefing } from '../parts/briefing.tsx';
import { Portrait } from '../parts/portrait.tsx';
import { Score } from '../parts/score.tsx';
import { StarTurns } from '../parts/star-turns.tsx';
import { Tally } from '../parts/tally.tsx';
import { opponentIn } from './opponent.ts';

interface Props {
  readonly battle: Battle;
  readonly game: OpenGame;
}

/** The last turns of a limit, which its counter warns of. */
const FEW_TURNS = 3;

/** The figure that this game is played for. */
function Measure({ battle, game: { par, starTurns } }: Props): JSX.Element | null {
  const { own, enemy, rules, isAssisted } = battle.view.value;
  const { results, mission, battle: text } = words.value;
  const turns = enemy.chart.reports.length;
  const limit = own ? undefined : rules.turnLimit;
  if (starTurns || limit)
    return (
      <div class="score of-turns">
        <span class="caption">{mission.turns}</span>{' '}
        <b class={limit && limit - turns <= FEW_TURNS ? 'is-low' : undefined}>
          {turns}
          {limit && <small>/{limit}</small>}
        </b>
        {starTurns &&
          (isAssisted ? (
            <p class="star-turns">{mission.hinted}</p>
          ) : (
            <StarTurns starTurns={starTurns} turns={turns + 1} />
          ))}
      </div>
    );
  if (par)
    return (
      <p class="score against-par">
        <span class="caption">{unitOf(rules) === 'turns' ? mission.turns : results.shots}</span>{' '}
        <span>{text.ofPar(turns, par)}</span>
      </p>
    );
  return battle.endSideBySide ? null : <Score points={battle.score.points} />;
}

/** What lies beside the boards during a battle. */
export function Figures({ battle, game }: Props): JSX.Element {
  const { own, enemy } = battle.view.value;
  const { tallies } = words.value.battle;
  const opponent = opponentIn(game);
  const named = battle.endSideBySide ? [game.side, otherSide(game.side)].map(game.playerName) : [];
  const [ours = tallies.own, theirs = game.rival()?.name ?? tallies.enemy] = named;
  return (
    <>
      <Briefing game={game} chart={enemy.chart} isAssisted={battle.view.value.isAssisted} />
      <Measure battle={battle} game={game} />
      {own && <Tally id="own" board={own} title={ours} />}
      <Tally
        id="enemy"
        board={enemy}
        title={theirs}
        caption={opponent?.name}
        fired={own?.chart}
        portrait={
          opponent && (
            <Portrait key={hitCount(enemy.chart)} src={opponent.portrait} mood={moodIn(battle.view.value)} />
          )
        }
      />
    </>
  );
}
