import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { otherSide } from '../../engine/match/match.ts';
import { cellAt } from '../../engine/sea/cells.ts';
import { words } from '../../i18n/words.ts';
import type { Battle } from '../../play/battle.ts';
import { Board } from '../board/board.tsx';
import { aided, seaFace } from '../board/faces.ts';
import type { GridInput } from '../board/press.ts';
import { Briefing } from '../parts/briefing.tsx';
import { Button } from '../parts/button.tsx';
import { CalendarButton } from '../parts/calendar-button.tsx';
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
  readonly modeTools: JSX.Element | undefined;
}

function Figures({ battle, game }: Pick<Props, 'battle' | 'game'>): JSX.Element {
  const { own, enemy } = battle.view.value;
  const { tallies, ofPar } = words.value.battle;
  const named = battle.endSideBySide ? [game.side, otherSide(game.side)].map(game.playerName) : [];
  const [ours = tallies.own, theirs = tallies.enemy] = named;
  return (
    <>
      <Briefing game={game} chart={enemy.chart} />
      {game.par ? (
        <p class="score against-par">
          <span class="caption">{words.value.results.shots}</span>{' '}
          <span>{ofPar(enemy.chart.answers.length, game.par)}</span>
        </p>
      ) : (
        !battle.endSideBySide && <Score points={battle.score.points} />
      )}
      {own && <Tally title={ours} chart={own.chart} />}
      <Tally title={theirs} chart={enemy.chart} />
    </>
  );
}

function Tools({
  battle,
  game,
  tools,
  modeTools,
  isLogOpen,
}: Props & { readonly isLogOpen: Signal<boolean> }): JSX.Element {
  const { actions, handover } = words.value;
  return (
    <div class="tools">
      {game.almanac && <CalendarButton />}
      {battle.endSideBySide && (
        <Button look="tool" icon="friends" label={handover.resume} onPress={battle.endSideBySide} />
      )}
      {modeTools ??
        (game.usesSlot ? (['save', 'hint'] as const) : (['hint'] as const)).map((type) => (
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
  );
}

/** Battle and results share their boards and log, so that neither is announced afresh at the end. */
function BattleBody({ battle, game, tools, modeTools }: Props): JSX.Element {
  const isLogOpen = useSignal(false);
  const { own, enemy, rules, shots } = battle.view.value;
  const isOver = battle.phase.value === 'results';
  const input: GridInput = {
    activate: (position, asksTwice) => battle.tap(cellAt(rules.size, position), asksTwice),
    mark: (position) => game.dispatch({ type: 'mark', position }),
    point: (position) => {
      battle.sights.pointed.value = position && cellAt(rules.size, position);
    },
  };
  const [ours, theirs] = battle.endSideBySide
    ? [game.side, otherSide(game.side)].map((side) =>
        words.value.handover.fleetOf(game.playerName(side) ?? ''),
      )
    : [];
  return (
    <>
      {own && (
        <Board
          id="own"
          caption={ours}
          size={rules.size}
          faceOf={(cell) => aided(seaFace('own', own, cell), battle.ownAids.value, cell, null)}
        />
      )}
      <Board
        id="enemy"
        caption={theirs}
        size={rules.size}
        faceOf={(cell) =>
          aided(seaFace('enemy', enemy, cell), battle.aids.value, cell, battle.sights.armed.value)
        }
        input={isOver ? undefined : input}
        aim={battle.aim}
      />
      <div class="side">
        {!isOver && <Figures battle={battle} game={game} />}
        <ShotLog key="log" rules={rules} shots={shots} isOpen={isLogOpen.value && !isOver} />
      </div>
      {isOver ? (
        <Results battle={battle} game={game} />
      ) : (
        <Tools battle={battle} game={game} tools={tools} modeTools={modeTools} isLogOpen={isLogOpen} />
      )}
    </>
  );
}

function variantOf(battle: Battle, game: OpenGame, isOver: boolean): string {
  if (isOver && game.almanac) return 'has-almanac';
  if (!battle.view.value.own) return 'is-solo';
  return battle.endSideBySide && !isOver ? `is-side-by-side by-side-${game.side}` : '';
}

export function battleLayout(
  battle: Battle,
  game: OpenGame,
  tools: JSX.Element,
  modeTools?: JSX.Element,
): Layout {
  const isOver = battle.phase.value === 'results';
  const scene = isOver ? 'results' : 'battle';
  return {
    name: [scene, variantOf(battle, game, isOver)].filter(Boolean).join(' '),
    show: { scene, subject: battle },
    status: battleStatus(battle, game),
    body: <BattleBody battle={battle} game={game} tools={tools} modeTools={modeTools} />,
    isOver,
    hasOwnMenu: isOver,
  };
}
