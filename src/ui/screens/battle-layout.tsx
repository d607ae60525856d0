import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { cellAt } from '../../engine/cells.ts';
import { words } from '../../i18n/words.ts';
import type { Battle } from '../../play/battle.ts';
import { Board } from '../board/board.tsx';
import type { GridInput } from '../board/grid.tsx';
import { describeCell } from '../board/labels.ts';
import { useApp } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Score } from '../parts/score.tsx';
import { ShotLog } from '../parts/shot-log.tsx';
import { Tally } from '../parts/tally.tsx';
import { battleStatus } from './battle-status.ts';
import { handoverLayout } from './handover-layout.tsx';
import type { Layout } from './layout.ts';
import { Results } from './results.tsx';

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
        {!isOver && battle.record.par && (
          <p class="score">
            <span class="caption">{words.value.results.shots}</span>
            <span>{words.value.battle.ofPar(enemy.chart.answers.length, battle.record.par)}</span>
          </p>
        )}
        {!isOver && own && <Tally title={tallies.own} chart={own.chart} />}
        {!isOver && <Tally title={tallies.enemy} chart={enemy.chart} />}
        <ShotLog key="log" size={rules.size} shots={view.shots} isOpen={isLogOpen.value && !isOver} />
      </div>
      {isOver ? (
        <Results battle={battle} />
      ) : (
        <div class="tools">
          {(battle.record.kind === 'duel' ? (['save', 'hint'] as const) : (['hint'] as const)).map((type) => (
            <Button
              key={type}
              look="tool"
              icon={type}
              label={actions[type]}
              onPress={() => app.dispatch({ type })}
            />
          ))}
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
  if (battle.phase.value === 'handover') {
    return handoverLayout(words.value.status.enemysTurn, battle.nextPlayer + 1, () => battle.takeOver());
  }
  const isOver = battle.phase.value === 'results';
  const scene = isOver ? 'results' : 'battle';
  return {
    name: battle.view.value.own ? scene : `${scene} is-solo`,
    show: { scene, subject: battle },
    status: battleStatus(battle),
    body: <BattleBody battle={battle} tools={tools} />,
    isOver,
  };
}
