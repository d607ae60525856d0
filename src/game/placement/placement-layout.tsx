import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { SIDES } from '../../engine/match/match.ts';
import { type Cell, positionOf } from '../../engine/sea/cells.ts';
import { gripAt } from '../../engine/sea/draft.ts';
import { isLand } from '../../engine/sea/rules.ts';
import { describeRules } from '../../i18n/rules.ts';
import { words } from '../../i18n/words.ts';
import { useMessages } from '../../ui/context.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Board } from '../board/board.tsx';
import type { CellLabel } from '../board/cell-labels.ts';
import type { GridInput } from '../board/press.ts';
import type { Layout } from '../layout.ts';
import { Portrait } from '../opponent/portrait.tsx';
import type { Placement } from './placement.ts';
import { dragOf, ShipTray } from './ship-tray.tsx';

interface Props {
  readonly placement: Placement;
  readonly game: OpenGame;
  readonly tools: JSX.Element;
  readonly modeTools: JSX.Element | undefined;
}

/** The rules, the level and the names, each a button that opens its dialog. The first fleet placed fixes them. */
function Terms({ game }: Pick<Props, 'game'>): JSX.Element {
  const { side, rules, level, takesNames } = game;
  const messages = useMessages();
  const { terms, levels } = words.value;
  const offered = [
    ...(side === 0 ? [['rules', describeRules(rules)] as const] : []),
    ...(level ? [['level', levels[level]] as const] : []),
    ...(takesNames ? [['names', { name: SIDES.map(game.playerName).join(', '), about: '' }] as const] : []),
  ];
  return (
    <div class="terms">
      {offered.map(([name, chosen]) => (
        <button
          key={name}
          type="button"
          class={`choice of-${name}`}
          aria-haspopup="dialog"
          onClick={() => messages.show({ name })}
        >
          <span class="caption">{terms[name]}</span> {chosen.name} <small>{chosen.about}</small>
        </button>
      ))}
    </div>
  );
}

/** Where a mode has set the terms, its captain speaks in their place. */
function Greeting({ game }: Pick<Props, 'game'>): JSX.Element {
  const rival = game.rival();
  return (
    <p class="terms saying">
      {rival && <Portrait src={rival.portrait} name={rival.name} />}
      {rival?.says.waiting}
    </p>
  );
}

function labelOf({ rules, draft, held, ghost }: Placement, cell: Cell): CellLabel {
  const position = positionOf(rules.size, cell);
  const grip = gripAt(draft.value, position);
  const mark = grip ? 'ship' : isLand(rules, cell) ? 'land' : 'empty';
  const isUnderGhost = gripAt([ghost.value?.berth ?? null], position) !== null;
  const isHeld = grip !== null && grip.slot === held.value?.slot;
  return {
    state: words.value.states[mark],
    mark,
    accent: isUnderGhost ? 'lit' : isHeld ? 'picked' : undefined,
  };
}

function PlacementBody({ placement, game, tools, modeTools }: Props): JSX.Element {
  const { actions } = words.value;
  const input: GridInput = {
    activate: (position) => placement.tap(position),
    point: (position) => placement.hover(position),
    startDrag: (from) => {
      const grip = gripAt(placement.draft.value, from) ?? placement.active.value;
      return grip && dragOf(placement, grip);
    },
  };
  return (
    <>
      <Board
        id="own"
        size={placement.rules.size}
        labelOf={(cell) => labelOf(placement, cell)}
        input={input}
      />
      <ShipTray placement={placement} />
      {modeTools ? (
        <div class="terms">{modeTools}</div>
      ) : game.changeTerms ? (
        <Terms game={game} />
      ) : (
        <Greeting game={game} />
      )}
      <div class="tools">
        {(['rotate', 'random', 'clear'] as const).map((type) => (
          <Button
            key={type}
            look="tool"
            icon={type}
            label={actions[type]}
            onPress={() => game.dispatch({ type })}
          />
        ))}
        {tools}
      </div>
      <Button
        look="main"
        class="start"
        label={game.fleetUse?.label() ?? actions.start}
        onPress={() => game.dispatch({ type: 'start' })}
      />
    </>
  );
}

function advice({ held, active, draft }: Placement, { fleetUse }: OpenGame): string {
  const text = words.value.placement;
  const toPlace = fleetUse?.advice() ?? text.toPlace;
  if (!held.value) return active.value ? toPlace : text.ready;
  return (draft.value[held.value.slot]?.length ?? 1) > 1 ? text.heldLong : text.held;
}

export function placementLayout(
  placement: Placement,
  game: OpenGame,
  tools: JSX.Element,
  modeTools?: JSX.Element,
): Layout {
  const { status } = words.value;
  return {
    name: 'placement',
    show: { scene: 'placement', subject: placement },
    status: {
      headline: status.placing,
      detail: [game.playerName(game.side), advice(placement, game)].filter(Boolean).join(': '),
      tone: 'ours',
    },
    body: <PlacementBody placement={placement} game={game} tools={tools} modeTools={modeTools} />,
  };
}
