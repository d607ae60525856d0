import type { JSX } from 'preact';
import type { Grip } from '../../engine/board/fleet-draft.ts';
import { fleetCellCount } from '../../engine/board/shot-chart.ts';
import { words } from '../../i18n/words.ts';
import { followPointer, isPointerless } from '../../ui/pointer-tracking.ts';
import { modelAt } from '../../ui/ships/fleet-models.ts';
import { ShipPicture } from '../../ui/ships/ship-picture.tsx';
import { type Drag, positionUnder } from '../board/cell-gestures.ts';
import type { Placement } from './placement.ts';

const DRAG_THRESHOLD_PX = 8;
/** A larger fleet shows one ship of each length, with a count. */
const MAX_SHOWN_SINGLY = 4;

export function dragOf(placement: Placement, grip: Grip): Drag {
  placement.pickUp(grip);
  return {
    move: (position) => placement.drag(position),
    drop: () => placement.drop(),
    cancel: () => placement.handle({ type: 'cancel' }),
  };
}

export function ShipTray({ placement }: { readonly placement: Placement }): JSX.Element {
  const { rules, draft, active, vertical } = placement;
  const { placement: text } = words.value;
  const slots = [...rules.fleet.keys()];
  const groups =
    slots.length <= MAX_SHOWN_SINGLY
      ? slots.map((slot) => [slot])
      : [...new Set(rules.fleet)].map((length) => slots.filter((slot) => rules.fleet[slot] === length));

  const press = (event: PointerEvent, grip: Grip): void => {
    const grid = document.querySelector('[data-frame=own]');
    let drag: Drag | null = null;
    followPointer(event, {
      move: (moved) => {
        const travel = Math.hypot(moved.clientX - event.clientX, moved.clientY - event.clientY);
        if (travel > DRAG_THRESHOLD_PX) drag ??= dragOf(placement, grip);
        if (grid) drag?.move(positionUnder(grid, rules.size, moved));
      },
      release: () => (drag ? drag.drop() : placement.pickUp(grip)),
      cancel: () => drag?.cancel(),
    });
  };

  return (
    <fieldset
      class="ship-tray"
      aria-label={text.tray}
      style={{ '--cells': Math.min(fleetCellCount(rules), 14) }}
    >
      {groups.map((group) => {
        const waiting = group.filter((slot) => !draft.value[slot]);
        const grip = { slot: waiting[0] ?? group[0] ?? 0, part: 0 };
        const length = rules.fleet[grip.slot] ?? 1;
        const count = waiting.length > 1 ? ` ×${waiting.length}` : '';
        return (
          <button
            key={group[0]}
            type="button"
            class={vertical.value && waiting.length > 0 && length > 1 ? 'is-turned' : undefined}
            aria-label={text.ship(length, waiting.length === 0) + count}
            aria-pressed={group.includes(active.value?.slot ?? -1)}
            onPointerDown={(event) => press(event, grip)}
            onClick={(event) => isPointerless(event) && placement.pickUp(grip)}
          >
            <ShipPicture {...modelAt(rules.fleet, grip.slot)} isGone={waiting.length === 0} />
            {count && <small>{count}</small>}
          </button>
        );
      })}
    </fieldset>
  );
}
