import type { JSX, RenderableProps } from 'preact';
import { unitOf } from '../../engine/board/rules.ts';
import { hitCount } from '../../engine/board/shot-chart.ts';
import { otherSide } from '../../engine/match/match.ts';
import type { MatchView } from '../../engine/match/view.ts';
import { words } from '../../i18n/words.ts';
import { moodIn } from '../opponent/mood.ts';
import { Portrait } from '../opponent/portrait.tsx';
import type { BattleProps } from '../screen-slots.ts';
import { FleetStatus } from './fleet-status.tsx';
import { ScoreDisplay } from './score-display.tsx';
import './side-panel.css';

const FEW_TURNS = 3;

export function TurnCounter({
  view,
  caption = words.value.battle.turns,
  children,
}: RenderableProps<Readonly<{ view: MatchView; caption?: string | undefined }>>): JSX.Element {
  const [turns, limit] = [view.opponent.chart.reports.length, view.own ? undefined : view.rules.turnLimit];
  return (
    <div class="score of-turns">
      <span class="caption">{caption}</span>{' '}
      <b class={limit && limit - turns <= FEW_TURNS ? 'is-low' : undefined}>
        {turns}
        {limit && <small>/{limit}</small>}
      </b>
      {children}
    </div>
  );
}

/** The figure that the game is played for: turns against a limit, shots against par, or points. */
function Counter({ battle, game }: BattleProps): JSX.Element | null {
  const view = battle.view.value;
  const { par } = game.session.facts;
  const { results, battle: text } = words.value;
  if (!view.own && view.rules.turnLimit) return <TurnCounter view={view} />;
  if (par)
    return (
      <p class="score against-par">
        <span class="caption">{unitOf(view.rules) === 'turns' ? text.turns : results.shots}</span>{' '}
        <span>{text.ofPar(view.opponent.chart.reports.length, par)}</span>
      </p>
    );
  return battle.isScored ? <ScoreDisplay points={battle.score.points} /> : null;
}

/** The two players' names, the viewer's first. The list is empty unless they play side by side. */
export function namesSideBySide({ battle, game: { session, slots } }: BattleProps): string[] {
  const sides = battle.isSideBySide ? [session.side, otherSide(session.side)] : [];
  return sides.map((side) => slots.playerName?.(side) ?? '');
}

export function SidePanel({ battle, game }: BattleProps): JSX.Element {
  const view = battle.view.value;
  const { own, opponent } = view;
  const { fleetNames } = words.value.battle;
  const [slots, character] = [game.slots.battle?.(battle, game.session), game.slots.opponent?.()];
  const [ours = fleetNames.own, theirs = character?.fleetName ?? fleetNames.opponent] = namesSideBySide({
    battle,
    game,
  });
  return (
    <>
      {slots?.briefing}
      {slots?.counter ?? <Counter battle={battle} game={game} />}
      {own && <FleetStatus id="own" board={own} title={ours} />}
      <FleetStatus
        id="opponent"
        board={opponent}
        title={theirs}
        caption={character?.name}
        fired={own?.chart}
        portrait={
          character?.overlay ??
          (character && (
            <Portrait key={hitCount(opponent.chart)} src={character.portrait} mood={moodIn(view)} />
          ))
        }
      />
    </>
  );
}
