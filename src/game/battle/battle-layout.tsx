import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Cell, cellAt } from '../../engine/board/cells.ts';
import { unitOf } from '../../engine/board/rules.ts';
import { isFleetSunk } from '../../engine/board/shot-chart.ts';
import type { Side } from '../../engine/match/match.ts';
import { words } from '../../i18n/words.ts';
import { type Tool, Toolbar } from '../../ui/controls/toolbar.tsx';
import { Board } from '../board/board.tsx';
import type { GridInput } from '../board/cell-gestures.ts';
import { type CellLabel, seaCellLabel, withAids, withLit, withTargeted } from '../board/cell-labels.ts';
import { ShotLog } from '../board/shot-log.tsx';
import { buttonFor } from '../commands/command-button.tsx';
import { Results } from '../results/results.tsx';
import type { BattleProps, GameViewModel, Layout } from '../screen-slots.ts';
import type { Battle } from './battle.ts';
import { namesSideBySide, SidePanel } from './side-panel.tsx';
import { battleStatus } from './status-text.ts';
import { WeaponBar } from './weapon-bar.tsx';
import './battle.css';
import './side-by-side.css';

interface Props extends BattleProps {
  readonly tools: readonly Tool[];
}

/** The battle and its results share the boards and the log, so that screen readers do not announce them again. */
function BattleBody({ battle, game, tools }: Props): JSX.Element {
  const { session } = game;
  const isLogOpen = useSignal(false);
  const { own, opponent, rules, log } = battle.view.value;
  const { picks, footprint, weapon, sent } = battle.weaponSelection;
  const isOver = battle.phase.value === 'results';
  const opponentLabel = (cell: Cell): CellLabel => {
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
    activate: (position, aimsFirst) => session.dispatch({ type: 'tap', position, aimsFirst }),
    mark: (position) => session.dispatch({ type: 'mark', position }),
    point: (position) => {
      battle.aimState.pointed.value = position && cellAt(rules.size, position);
    },
  };
  const logButton: Tool = {
    icon: 'log',
    label: words.value.actions.log,
    // While the log is open its button is in the bar, so that one tap closes it.
    isExtra: !isLogOpen.value,
    isForPhones: true,
    expanded: isLogOpen.value,
    onPress: () => {
      isLogOpen.value = !isLogOpen.value;
    },
  };
  const { opponentName } = session.facts;
  const { fleetOf, watersOf } = words.value.battle;
  const [ours, theirs = opponentName && watersOf(opponentName)] = namesSideBySide({ battle, game }).map(
    fleetOf,
  );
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
        labelOf={opponentLabel}
        input={isOver ? undefined : input}
        aim={battle.aim}
      />
      <div class="side">
        {!isOver && <SidePanel battle={battle} game={game} />}
        <ShotLog
          key="log"
          rules={rules}
          turns={log}
          opponentName={opponentName}
          isOpen={isLogOpen.value && !isOver}
        />
      </div>
      {!isOver && unitOf(rules) === 'turns' && <WeaponBar battle={battle} game={game} />}
      {isOver ? (
        <Results battle={battle} game={game} />
      ) : (
        <Toolbar
          tools={[
            ...(game.slots.battle?.(battle, session).tools ?? [buttonFor(session, 'hint')]),
            logButton,
            ...tools,
          ]}
        />
      )}
    </>
  );
}

function classesOf(battle: Battle, side: Side, isOver: boolean): string {
  const { weapons, hasSalvo } = battle.rules;
  const classes = [
    isOver ? 'results' : 'battle',
    !battle.view.value.own && 'is-solo',
    !isOver && battle.isSideBySide && `is-side-by-side by-side-${side}`,
    !isOver && (weapons ? 'has-arms' : hasSalvo && 'has-arms only-fire'),
  ];
  return classes.filter(Boolean).join(' ');
}

/** Hides the page while the camera zooms in on the last sinking, and afterwards styles the celebration. */
function accentOf(battle: Battle, isOver: boolean): string | undefined {
  if (isOver) return battle.celebration && `is-${battle.celebration}`;
  const { opponent, own } = battle.view.value;
  return [opponent, own].some((board) => board && isFleetSunk(board.chart)) ? 'is-finale' : undefined;
}

export function battleLayout(battle: Battle, game: GameViewModel, tools: readonly Tool[]): Layout {
  const isOver = battle.phase.value === 'results';
  return {
    name: classesOf(battle, game.session.side, isOver),
    accent: accentOf(battle, isOver),
    canvas: { scene: isOver ? 'results' : 'battle', subject: battle },
    status: battleStatus(battle, game),
    body: <BattleBody battle={battle} game={game} tools={tools} />,
    isOver,
  };
}
