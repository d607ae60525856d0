import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { otherSide } from '../../engine/match/match.ts';
import { hitCount } from '../../engine/sea/chart.ts';
import { unitOf } from '../../engine/sea/rules.ts';
import { words } from '../../i18n/words.ts';
import { StarTurns } from '../../modes/campaign/missions/star-turns.tsx';
import { opponentIn } from '../../ui/screens/opponent.ts';
import { moodIn } from '../opponent/mood.ts';
import { Portrait } from '../opponent/portrait.tsx';
import type { Battle } from './battle.ts';
import { Briefing } from './briefing.tsx';
import { FleetStatus } from './fleet-status.tsx';
import { Score } from './score-display.tsx';

interface Props {
  readonly battle: Battle;
  readonly game: OpenGame;
}

/** The last turns of a limit, which its counter warns of. */
const FEW_TURNS = 3;

/** The figure that this game is played for. */
function Measure({ battle, game: { par, starTurns } }: Props): JSX.Element | null {
  const { own, opponent, rules, isAssisted } = battle.view.value;
  const { results, mission, battle: text } = words.value;
  const turns = opponent.chart.reports.length;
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
  const { own, opponent } = battle.view.value;
  const { tallies } = words.value.battle;
  const character = opponentIn(game);
  const named = battle.endSideBySide ? [game.side, otherSide(game.side)].map(game.playerName) : [];
  const [ours = tallies.own, theirs = game.rival()?.name ?? tallies.opponent] = named;
  return (
    <>
      <Briefing game={game} chart={opponent.chart} isAssisted={battle.view.value.isAssisted} />
      <Measure battle={battle} game={game} />
      {own && <FleetStatus id="own" board={own} title={ours} />}
      <FleetStatus
        id="opponent"
        board={opponent}
        title={theirs}
        caption={character?.name}
        fired={own?.chart}
        portrait={
          character && (
            <Portrait
              key={hitCount(opponent.chart)}
              src={character.portrait}
              mood={moodIn(battle.view.value)}
            />
          )
        }
      />
    </>
  );
}
