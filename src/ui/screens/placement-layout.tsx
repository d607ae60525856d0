import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { type Grip, gripAt, shipsOf } from '../../play/draft.ts';
import type { Placement } from '../../play/placement.ts';
import { Board } from '../board/board.tsx';
import type { Drag, GridInput } from '../board/grid.tsx';
import { follow, isPointerless, positionUnder } from '../board/pointer.ts';
import { useApp } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { ShipPicture } from '../parts/ship-picture.tsx';
import type { Layout } from './layout.ts';

interface Props {
  readonly placement: Placement;
}

const DRAG_THRESHOLD_PX = 8;

function dragOf(placement: Placement, grip: Grip): Drag {
  placement.take(grip);
  return {
    move: (position) => placement.drag(position),
    drop: () => placement.drop(),
    cancel: () => placement.handle({ type: 'cancel' }),
  };
}

function Dock({ placement }: Props): JSX.Element {
  const { rules, draft, active, vertical } = placement;
  const { placement: text } = words.value;

  const press = (event: PointerEvent, grip: Grip): void => {
    const grid = document.querySelector('[data-frame=own]');
    let drag: Drag | null = null;
    follow(event, {
      move: (moved) => {
        const travel = Math.hypot(moved.clientX - event.clientX, moved.clientY - event.clientY);
        if (travel > DRAG_THRESHOLD_PX) drag ??= dragOf(placement, grip);
        if (grid) drag?.move(positionUnder(grid, rules.size, moved));
      },
      release: () => (drag ? drag.drop() : placement.take(grip)),
      cancel: () => drag?.cancel(),
    });
  };

  return (
    <fieldset class={rules.fleet.length > 3 ? 'dock is-large' : 'dock'} aria-label={text.dock}>
      {rules.fleet.map((length, slot) => {
        const isPlaced = Boolean(draft.value[slot]);
        const grip = { slot, part: 0 };
        return (
          <button
            key={slot}
            type="button"
            class={vertical.value && !isPlaced && length > 1 ? 'is-turned' : undefined}
            aria-label={text.ship(length, isPlaced)}
            aria-pressed={slot === active.value?.slot}
            onPointerDown={(event) => press(event, grip)}
            onClick={(event) => isPointerless(event) && placement.take(grip)}
          >
            <ShipPicture length={length} isGone={isPlaced} />
          </button>
        );
      })}
    </fieldset>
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
        label={actions.start}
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
  return {
    name: 'placement',
    show: { scene: 'placement', subject: placement },
    status: { headline: words.value.status.placing, detail: advice(placement), tone: 'ours' },
    body: <PlacementBody placement={placement} tools={tools} />,
  };
}
