import { delay } from '../platform/timer.ts';

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 48;
/** A pressed button shrinks a little, so this much movement is ignored. */
const DRIFT_PX = 8;
/** A tap's click follows its release within this time. */
const CLICK_MS = 60;
const CONTROLS = 'a, button, input, label, select, textarea, [role=gridcell]';

interface Snapshot {
  readonly name: string | null;
  readonly x: number;
  readonly y: number;
}

/** The controls of the top layer within a finger's width of a tap. */
function controlsNear({ clientX, clientY }: PointerEvent): Map<HTMLElement, Snapshot> {
  const layer = document.querySelector('dialog[open]') ?? document;
  const near = new Map<HTMLElement, Snapshot>();
  for (const control of layer.querySelectorAll<HTMLElement>(CONTROLS)) {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    const away = Math.hypot(
      Math.max(left - clientX, clientX - right, 0),
      Math.max(top - clientY, clientY - bottom, 0),
    );
    const name = control.getAttribute('aria-label');
    if (width > 0 && away <= FINGER_PX)
      near.set(control, { name, x: (left + right) / 2, y: (top + bottom) / 2 });
  }
  return near;
}

function isSame(before: Snapshot | undefined, now: Snapshot): boolean {
  return before?.name === now.name && Math.hypot(before.x - now.x, before.y - now.y) <= DRIFT_PX;
}

function whenReleased({ pointerId }: PointerEvent): Promise<void> {
  const waiting = new AbortController();
  return new Promise<void>((resolve) => {
    for (const type of ['pointerup', 'pointercancel'] as const)
      window.addEventListener(type, (event) => event.pointerId === pointerId && resolve(), {
        capture: true,
        signal: waiting.signal,
      });
    // A press that opens a native list or menu may never get a `pointerup`.
    window.addEventListener('blur', () => resolve(), { signal: waiting.signal });
    window.addEventListener('pointerdown', (event) => event.isPrimary && resolve(), {
      signal: waiting.signal,
      capture: true,
    });
  }).finally(() => waiting.abort());
}

/**
 * Stops the second tap of a double tap from pressing something new. Any control that appears, moves or
 * changes its name near a tap ignores the pointer until the time for a double tap is over.
 */
export function guardAgainstDoubleTaps(): void {
  /** Each blocked control, with the tap that caused the block. */
  const blocked = new Map<HTMLElement, PointerEvent>();
  let latestTap: Promise<void> | undefined;

  const watch = async (press: PointerEvent): Promise<void> => {
    const before = controlsNear(press);
    const observer = new MutationObserver(() => {
      for (const [control, snapshot] of controlsNear(press)) {
        if (isSame(before.get(control), snapshot)) continue;
        blocked.set(control, press);
        control.toggleAttribute('data-shielded', true);
      }
    });
    observer.observe(document.body, {
      childList: true,
      subtree: true,
      attributeFilter: ['aria-label', 'class', 'open'],
    });
    const released = whenReleased(press);
    latestTap = released.then(() => delay(CLICK_MS));
    await released;
    await delay(DOUBLE_TAP_MS);
    observer.disconnect();
    // A second tap that began in time may still be down.
    await latestTap;
    for (const [control, tap] of blocked) {
      if (tap !== press) continue;
      blocked.delete(control);
      control.removeAttribute('data-shielded');
    }
  };
  window.addEventListener('pointerdown', (press) => void watch(press), { capture: true });
}
