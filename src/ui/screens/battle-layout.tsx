import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { cellAt } from '../../engine/cells.ts';
import { fleetCellCount, hitCount } from '../../engine/chart.ts';
import { words } from '../../i18n/words.ts';
import type { Battle } from '../../play/battle.ts';
import { Board } from '../board/board.tsx';
import type { GridInput } from '../board/grid.tsx';
import { describeCell } from '../board/labels.ts';
import { useApp } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Score } from '../parts/score.tsx';
import { ShotLog } from '../parts/shot-log.tsx';
import type { StatusText } from '../parts/status.tsx';
import { Tally } from '../parts/tally.tsx';
import type { Layout } from './layout.ts';
import { Results } from './results.tsx';

function statusOf(battle: Battle): StatusText {
  const { status } = words.value;
  const { outcome, enemy, isViewersTurn, rules, shots } = battle.view.value;
  const fired = enemy.chart.answers.length;
  if (outcome === 'victory') return { headline: status.victory, detail: status.won(fired), tone: 'won' };
  if (outcome === 'defeat') {
    return {
      headline: status.defeat,
      detail: status.lost(fleetCellCount(rules) - hitCount(enemy.chart)),
      tone: 'lost',
    };
  }
  return {
    headline: isViewersTurn ? status.yourTurn : status.enemysTurn,
    detail:
      battle.armed.value !== null
        ? status.tapAgain
        : isViewersTurn && fired === 0
          ? status.firstShot
          : undefined,
    tone: battle.phase.value === 'toss' ? 'pending' : isViewersTurn ? 'ours' : 'theirs',
    isQuiet: shots.length > 0,
  };
}

/** Battle and results share their boards and log, so that neither is announced afresh at the end. */
function BattleBody({
  battle,
  tools,
}: {
  readonly battle: Battle;
  readonly tools: JSX.Element;
}): JSX.Element {
  const app = useApp();
  const isLogOpen = useSignal(false);
  const view = battle.view.value;
  const { own, enemy, rules } = view;
  const { actions } = words.value;
  const { tallies } = words.value.battle;
  const isOver = battle.phase.value === 'results';
  const input: GridInput = {
    activate: (position, how) => {
      const asksTwice =
        how === 'cramped-touch' || (how !== 'key' && app.preferences.settings.value.confirmTaps);
      battle[asksTwice ? 'aimOrFire' : 'fireAt'](cellAt(rules.size, position));
    },
    point: (position) => {
      battle.pointed.value = position && cellAt(rules.size, position);
    },
  };
  return (
    <>
      {own && <Board id="own" size={rules.size} stateOf={(cell) => describeCell('own', own, cell)} />}
      <Board
        id="enemy"
        size={rules.size}
        stateOf={(cell) => describeCell('enemy', enemy, cell)}
        input={isOver ? undefined : input}
        aim={battle.aim}
      />
      <div class="side">
        {!isOver && <Score points={battle.score.points} />}
        {!isOver && own && <Tally title={tallies.own} chart={own.chart} />}
        {!isOver && <Tally title={tallies.enemy} chart={enemy.chart} />}
        <ShotLog key="log" size={rules.size} shots={view.shots} isOpen={isLogOpen.value && !isOver} />
      </div>
      {isOver ? (
        <Results battle={battle} />
      ) : (
        <div class="tools">
          <Button
            look="tool"
            icon="save"
            label={actions.save}
            onPress={() => app.dispatch({ type: 'save' })}
          />
          <Button
            look="tool"
            class="on-small"
            icon="log"
            label={actions.log}
            expanded={isLogOpen.value}
            onPress={() => {
              isLogOpen.value = !isLogOpen.value;
            }}
          />
          {tools}
        </div>
      )}
    </>
  );
}

export function battleLayout(battle: Battle, tools: JSX.Element): Layout {
  const isOver = battle.phase.value === 'results';
  const scene = isOver ? 'results' : 'battle';
  return {
    name: scene,
    show: { scene, subject: battle },
    status: statusOf(battle),
    body: <BattleBody battle={battle} tools={tools} />,
    isOver,
  };
}
