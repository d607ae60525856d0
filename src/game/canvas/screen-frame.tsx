import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { defineContext } from '../../ui/context.ts';
import type { Frames, SceneContent, SceneRequest } from './scene-request.ts';

export const [SceneRequestContext, useSceneRequest] = defineContext<Signal<SceneRequest | null>>('canvas');

/** A tap meant for the last screen must not land on this one. */
const SETTLE_MS = 400;
/** A finger that comes down again this soon is still firing. */
const RAPID_FIRE_MS = 700;
let hasShownAScreen = false;

/** Measures from the page's corner, as the canvas does, so that scrolling keeps the two aligned. */
function measure(screen: HTMLElement): Frames {
  const page = document.body.getBoundingClientRect();
  const frames = [...screen.querySelectorAll<HTMLElement>('[data-frame]')].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return width > 0 && height > 0
      ? [[element.dataset.frame, { x: x - page.x, y: y - page.y, width, height }]]
      : [];
  });
  return Object.fromEntries(frames);
}

interface Props {
  /** The style sheet's name for the layout. */
  readonly name: string;
  readonly accent?: string | undefined;
  readonly canvas: SceneContent;
  /** The command box is open. On a small screen it needs a line of its own. */
  readonly isTyping?: boolean;
  /** The screen may appear under a finger that is still firing, so it ignores taps until they pause. */
  readonly appearsByItself?: boolean | undefined;
  /** The screen only shows while the real one loads, so it does not count as the page's first. */
  readonly isPlaceholder?: boolean | undefined;
  readonly children: ComponentChildren;
}

/** A whole screen. CSS lays it out, and the canvas is sent the position of each `data-frame` element. */
export function ScreenFrame({
  name,
  accent,
  canvas,
  isTyping,
  appearsByItself,
  isPlaceholder,
  children,
}: Props): JSX.Element {
  const sceneRequest = useSceneRequest();
  const root = useRef<HTMLElement>(null);
  const lastTap = useRef(Number.NEGATIVE_INFINITY);

  useLayoutEffect(() => {
    const screen = root.current;
    if (!screen) return undefined;
    const publish = (): void => {
      const [last, frames] = [sceneRequest.peek(), measure(screen)];
      const isSameContent = last?.scene === canvas.scene && last.subject === canvas.subject;
      if (!isSameContent || JSON.stringify(last.frames) !== JSON.stringify(frames))
        sceneRequest.value = { ...canvas, frames };
    };
    publish();
    // A frame can move without changing size, but then one of its neighbours has changed size.
    const observer = new ResizeObserver(publish);
    for (const element of [screen, ...screen.querySelectorAll(':scope > *, [data-frame]')])
      observer.observe(element);
    return () => observer.disconnect();
  });

  useLayoutEffect(() => {
    const screen = root.current;
    const isFirst = !hasShownAScreen;
    hasShownAScreen ||= !isPlaceholder;
    if (!screen || isFirst) return undefined;
    const isInField =
      document.activeElement instanceof HTMLInputElement && document.activeElement.offsetParent;
    if (!isInField) screen.querySelector<HTMLElement>('[data-first-focus]')?.focus({ preventScroll: true });
    screen.toggleAttribute('data-settling', true);
    const settle = (): void => {
      const msLeft = appearsByItself ? lastTap.current + RAPID_FIRE_MS - performance.now() : 0;
      if (msLeft > 0) settled = setTimeout(settle, msLeft);
      else screen.removeAttribute('data-settling');
    };
    let settled = setTimeout(settle, SETTLE_MS);
    return () => clearTimeout(settled);
  }, [name]);

  return (
    <div
      class={isTyping ? 'screen-area is-typing' : 'screen-area'}
      onPointerDown={() => {
        lastTap.current = performance.now();
      }}
    >
      <div>
        <main ref={root} class={['screen', name, accent].filter(Boolean).join(' ')}>
          {children}
        </main>
      </div>
    </div>
  );
}
