import { useLayoutEffect } from 'preact/hooks';
import { type Activity, shortcutFor } from '../../play/intents.ts';
import { useApp } from '../context.ts';

/** Offers plain key presses to `take`, which says whether it used one. A dialog keeps its keys to itself. */
export function useKeys(take: (key: string, target: Element) => boolean): void {
  const app = useApp();
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || app.messages.dialog.value) return;
      if (take(event.key, event.target instanceof Element ? event.target : document.body))
        event.preventDefault();
    };
    window.addEventListener('keydown', onKey, { capture: true });
    return () => window.removeEventListener('keydown', onKey, { capture: true });
  });
}

/** Letter keys act only while a board has the focus, so that they never fight speech input or typing. */
export function useShortcuts(activity: Activity): void {
  const app = useApp();
  useKeys((key, target) => {
    const intent = key === 'Escape' || target.closest('[role=grid]') ? shortcutFor(key, activity) : undefined;
    if (intent) app.dispatch(intent);
    return intent !== undefined;
  });
}
