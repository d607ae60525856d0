interface Follower {
  readonly move?: (event: PointerEvent) => void;
  readonly release: (event: PointerEvent) => void;
  readonly cancel?: () => void;
}

/** The click that a browser sends after a tap arrives within this time. */
const CLICK_LAG_MS = 700;
let lastRelease = Number.NEGATIVE_INFINITY;

/** Follows one pointer from press to release. Each finger is followed separately, so overlapping taps all count. */
export function followPointer(press: PointerEvent, { move, release, cancel }: Follower): void {
  if (press.button !== 0) return;
  const following = new AbortController();
  const on = (
    type: 'pointermove' | 'pointerup' | 'pointercancel',
    act: (event: PointerEvent) => void,
  ): void =>
    window.addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), {
      signal: following.signal,
    });
  on('pointermove', (event) => move?.(event));
  on('pointerup', (event) => {
    following.abort();
    lastRelease = event.timeStamp;
    release(event);
  });
  on('pointercancel', () => {
    following.abort();
    cancel?.();
  });
}

/** Whether a click came from a keyboard, a screen reader or voice control, and not from a followed pointer. */
export function isPointerless(click: MouseEvent): boolean {
  const claimsPointer = click.detail > 0 || Boolean((click as Partial<PointerEvent>).pointerType);
  return !claimsPointer || click.timeStamp - lastRelease > CLICK_LAG_MS;
}
