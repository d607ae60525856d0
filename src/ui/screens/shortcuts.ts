import { useLayoutEffect } from 'preact/hooks';
import type { Intent } from '../../play/intents.ts';
import { useApp } from '../context.ts';

/** Letter keys act only while a board has the focus, so that they never fight speech input or typing. */
export function useShortcuts(intentFor: (key: string) => Intent | undefined): void {
  const app = useApp();
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || app.dialog.value) return;
      const target = event.target instanceof Element ? event.target : document.body;
      const isInReach = event.key === 'Escape' || target.closest('[role=grid]');
      const intent = isInReach ? intentFor(event.key) : undefined;
      if (!intent) return;
      event.preventDefault();
      app.dispatch(intent);
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  });
}
