import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { gripAt, shipsOf } from '../../play/draft.ts';
import type { Placement } from '../../play/placement.ts';
import { Board } from '../board/board.tsx';
import type { GridInput } from '../board/grid.tsx';
import { useApp } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Dock, dragOf } from '../parts/dock.tsx';
import { handoverLayout } from './handover-layout.tsx';
import type { Layout } from './layout.ts';

interface Props {
  readonly placement: Placement;
}

/** The rules and the level, each a button that opens its list. Once one player has placed, the rules are fixed. */
function Terms({ placement: { record } }: Props): JSX.Element {
  const { messages } = useApp();
  const { terms, ruleSets, levels } = words.value;
  const offered = [
    ...(record.firstFleet ? [] : [['rules', ruleSets[record.rules]] as const]),
    ...(record.purpose === 'duel' ? [['level', levels[record.level]] as const] : []),
  ];
  return (
    <div class="terms">
      {offered.map(([name, chosen]) => (
        <button
          key={name}
          type="button"
          class="choice"
          aria-haspopup="dialog"
          onClick={() => messages.show({ name })}
        >
          <span class="caption">{terms[name]}</span> {chosen.name} <small>{chosen.about}</small>
        </button>
      ))}
    </div>
  );
}

function PlacementBody({ placement, tools }: Props & { readonly tools: JSX.Element }): JSX.Element {
  const app = useApp();
  const { actions, states } = words.value;
  const occupied = shipsOf(placement.rules, placement.draft.value).flat();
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
        stateOf={(cell) => (occupied.includes(cell) ? states.ship : states.empty)}
        input={input}
      />
      <Dock placement={placement} />
      <Terms placement={placement} />
      <div class="tools">
        {(['rotate', 'random', 'clear'] as const).map((type) => (
          <Button
            key={type}
            look="tool"
            icon={type}
            label={actions[type]}
            onPress={() => app.dispatch({ type })}
          />
        ))}
        {tools}
      </div>
      <Button
        look="main"
        class="start"
        label={placement.record.purpose === 'hide' ? actions.shareFleet : actions.start}
        onPress={() => app.dispatch({ type: 'start' })}
      />
    </>
  );
}

function advice({ held, active, draft }: Placement): string {
  const text = words.value.placement;
  if (!held.value) return active.value ? text.toPlace : text.ready;
  return (draft.value[held.value.slot]?.length ?? 1) > 1 ? text.heldLong : text.held;
}

export function placementLayout(placement: Placement, tools: JSX.Element): Layout {
  const { status, pair } = words.value;
  const { purpose, firstFleet } = placement.record;
  const player = firstFleet ? 2 : 1;
  if (placement.awaitsHandover.value) {
    return handoverLayout(status.placing, player, () => {
      placement.awaitsHandover.value = false;
    });
  }
  return {
    name: 'placement',
    show: { scene: 'placement', subject: placement },
    status: {
      headline: status.placing,
      detail: purpose === 'pair' ? `${pair.player(player)}: ${advice(placement)}` : advice(placement),
      tone: 'ours',
    },
    body: <PlacementBody placement={placement} tools={tools} />,
  };
}
