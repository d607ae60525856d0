import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { cellAt } from '../../engine/sea/cells.ts';
import { words } from '../../i18n/words.ts';
import type { Battle } from '../../play/battle.ts';
import { Board } from '../board/board.tsx';
import { aided, seaFace } from '../board/faces.ts';
import type { GridInput } from '../board/press.ts';
import { Button } from '../parts/button.tsx';
import { Score } from '../parts/score.tsx';
import { ShotLog } from '../parts/shot-log.tsx';
import { Tally } from '../parts/tally.tsx';
import { battleStatus } from './battle-status.ts';
import type { Layout } from './layout.ts';
import { Results } from './results.tsx';

interface Props {
  readonly battle: Battle;
  readonly game: OpenGame;
  readonly tools: JSX.Element;
}

/** Battle and results share their boards and log, so that neither is announced afresh at the end. */
function BattleBody({ battle, game, tools }: Props): JSX.Element {
  const isLogOpen = useSignal(false);
  const view = battle.view.value;
  const { own, enemy, rules } = view;
  const { actions } = words.value;
  const { tallies } = words.value.battle;
  const isOver = battle.phase.value === 'results';
  const input: GridInput = {
    activate: (position, asksTwice) => battle.tap(cellAt(rules.size, position), asksTwice),
    mark: (position) => game.dispatch({ type: 'mark', position }),
    point: (position) => {
      battle.sights.pointed.value = position && cellAt(rules.size, position);
    },
  };
  return (
    <>
      {own && <Board id="own" size={rules.size} faceOf={(cell) => seaFace('own', own, cell)} />}
      <Board
        id="enemy"
        size={rules.size}
        faceOf={(cell) =>
          aided(seaFace('enemy', enemy, cell), battle.aids.value, cell, battle.sights.armed.value)
        }
        input={isOver ? undefined : input}
        aim={battle.aim}
      />
      <div class="side">
        {!isOver && <Score points={battle.score.points} />}
        {!isOver && game.par && (
          <p class="score">
            <span class="caption">{words.value.results.shots}</span>
            <span>{words.value.battle.ofPar(enemy.chart.answers.length, game.par)}</span>
          </p>
        )}
        {!isOver && own && <Tally title={tallies.own} chart={own.chart} />}
        {!isOver && <Tally title={tallies.enemy} chart={enemy.chart} />}
        <ShotLog key="log" rules={rules} shots={view.shots} isOpen={isLogOpen.value && !isOver} />
      </div>
      {isOver ? (
        <Results battle={battle} game={game} />
      ) : (
        <div class="tools">
          {(game.usesSlot ? (['save', 'hint'] as const) : (['hint'] as const)).map((type) => (
            <Button
              key={type}
              look="tool"
              icon={type}
              label={actions[type]}
              onPress={() => game.dispatch({ type })}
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

export function battleLayout(battle: Battle, game: OpenGame, tools: JSX.Element): Layout {
  const isOver = battle.phase.value === 'results';
  const scene = isOver ? 'results' : 'battle';
  return {
    name: battle.view.value.own ? scene : `${scene} is-solo`,
    show: { scene, subject: battle },
    status: battleStatus(battle, game),
    body: <BattleBody battle={battle} game={game} tools={tools} />,
    isOver,
    hasOwnMenu: isOver,
  };
}
