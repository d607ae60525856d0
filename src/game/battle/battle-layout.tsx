import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { otherSide } from '../../engine/match/match.ts';
import { type Cell, cellAt } from '../../engine/sea/cells.ts';
import { isFleetSunk } from '../../engine/sea/chart.ts';
import { unitOf } from '../../engine/sea/rules.ts';
import { words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import { CalendarButton } from '../../ui/parts/calendar-button.tsx';
import { Board } from '../board/board.tsx';
import { type CellLabel, seaCellLabel, withAids, withLit, withTargeted } from '../board/cell-labels.ts';
import type { GridInput } from '../board/press.ts';
import { ShotLog } from '../board/shot-log.tsx';
import type { Layout } from '../layout.ts';
import { Results } from '../results/results.tsx';
import type { Battle } from './battle.ts';

import { battleStatus } from './battle-status.ts';
import { Figures } from './side-panel.tsx';
import { WeaponBar } from './weapon-bar.tsx';

interface Props {
  readonly battle: Battle;
  readonly game: OpenGame;
  readonly tools: JSX.Element;
  readonly modeTools: JSX.Element | undefined;
}

/** In a daily, its asterisk points to the briefing's footnote, and is the one that the calendar will show. */
function HintButton({ game }: Pick<Props, 'game'>): JSX.Element {
  const { actions, results } = words.value;
  return (
    <Button
      look="tool"
      icon="hint"
      label={game.almanac ? `${actions.hint}*` : actions.hint}
      name={game.almanac && `${actions.hint}. ${results.hintCost}`}
      class={game.starTurns && 'costs-stars'}
      onPress={() => game.dispatch({ type: 'hint' })}
    />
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
      {!modeTools && game.usesSlot && (
        <Button
          look="tool"
          icon="save"
          label={actions.save}
          onPress={() => game.dispatch({ type: 'save' })}
        />
      )}
      {modeTools ?? <HintButton game={game} />}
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
  const { own, opponent, rules, log } = battle.view.value;
  const { picks, footprint, weapon, sent } = battle.weaponSelection;
  const isOver = battle.phase.value === 'results';
  const opponentFace = (cell: Cell): CellLabel => {
    const label = withAids(
      seaCellLabel('opponent', opponent, cell),
      battle.aids.value,
      cell,
      battle.aimState.armed.value,
    );
    const isCoached = battle.coaching.value?.cells.includes(cell) ?? false;
    const isTargeted = [weapon.value ? footprint : picks, sent].some(({ value }) => value.includes(cell));
    return withTargeted(withLit(label, isCoached), isTargeted);
  };
  const input: GridInput = {
    activate: (position, asksTwice) => battle.fireController.tap(cellAt(rules.size, position), asksTwice),
    mark: (position) => game.dispatch({ type: 'mark', position }),
    point: (position) => {
      battle.aimState.pointed.value = position && cellAt(rules.size, position);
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
          labelOf={(cell) => withAids(seaCellLabel('own', own, cell), battle.ownAids.value, cell, null)}
        />
      )}
      <Board
        id="opponent"
        caption={theirs}
        size={rules.size}
        labelOf={opponentFace}
        input={isOver ? undefined : input}
        aim={battle.aim}
      />
      <div class="side">
        {!isOver && <Figures battle={battle} game={game} />}
        <ShotLog key="log" rules={rules} turns={log} isOpen={isLogOpen.value && !isOver} />
      </div>
      {!isOver && unitOf(rules) === 'turns' && <WeaponBar battle={battle} game={game} />}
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

function armsOf({ rules: { weapons, hasSalvo } }: Battle): string {
  return weapons ? 'has-arms' : hasSalvo ? 'has-arms only-fire' : '';
}

/** While the camera closes in on the last sinking the page steps back, and afterwards it shows what the win is worth. */
function accentOf(battle: Battle, isOver: boolean): string | undefined {
  if (isOver) return battle.celebration && `is-${battle.celebration}`;
  const { opponent, own } = battle.view.value;
  return [opponent, own].some((board) => board && isFleetSunk(board.chart)) ? 'is-finale' : undefined;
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
    name: [scene, variantOf(battle, game, isOver), !isOver && armsOf(battle)].filter(Boolean).join(' '),
    show: { scene, subject: battle },
    status: battleStatus(battle, game),
    body: <BattleBody battle={battle} game={game} tools={tools} modeTools={modeTools} />,
    isOver,
    accent: accentOf(battle, isOver),
    hasOwnMenu: isOver,
  };
}
