import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frames, Show } from '../../play/staging.ts';
import { useApp } from '../context.ts';

/** A tap meant for the last screen must not land on this one. */
const SETTLE_MS = 400;
let hasShownAScreen = false;

function measure(screen: HTMLElement): Frames {
  const frames = [...screen.querySelectorAll<HTMLElement>('[data-frame]')].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return width > 0 && height > 0 ? [[element.dataset.frame, { x, y, width, height }]] : [];
  });
  return Object.fromEntries(frames);
}

interface Props {
  /** The style sheet's name for the layout. */
  readonly name: string;
  readonly show: Show;
  readonly children: ComponentChildren;
}

/** A whole screen. CSS lays it out, and the canvas is told where each `data-frame` element came to lie. */
export function Screen({ name, show, children }: Props): JSX.Element {
  const { staging } = useApp();
  const root = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const screen = root.current;
    if (!screen) return undefined;
    const publish = (): void => {
      const [last, frames] = [staging.peek(), measure(screen)];
      const isSameShow = last?.scene === show.scene && last.subject === show.subject;
      if (!isSameShow || JSON.stringify(last.frames) !== JSON.stringify(frames))
        staging.value = { ...show, frames };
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
    hasShownAScreen = true;
    if (!screen || isFirst) return undefined;
    const isTyping =
      document.activeElement instanceof HTMLInputElement && document.activeElement.offsetParent;
    if (!isTyping) screen.querySelector<HTMLElement>('[data-first-focus]')?.focus({ preventScroll: true });
    screen.toggleAttribute('data-settling', true);
    const settled = setTimeout(() => screen.removeAttribute('data-settling'), SETTLE_MS);
    return () => clearTimeout(settled);
  }, [name]);

  return (
    <main ref={root} class={`screen ${name}`}>
      {children}
    </main>
  );
}
