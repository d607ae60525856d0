import { useLayoutEffect } from 'preact/hooks';
import { isOnBoard, positionOf, rowOfLetter } from '../../engine/board/cells.ts';
import { hasRowLetters } from '../../i18n/cell-names.ts';
import { timer } from '../../platform/timer.ts';
import { useMessages } from '../../ui/context.ts';
import { isImeKey } from '../../ui/controls/ime.ts';
import { focusedCell } from '../board/grid.tsx';
import type { GameSession } from '../game-session.ts';
import { appliesUnder, type CommandName, shortcutFor } from './command-table.ts';
import { KeyRouter } from './key-router.ts';
import { normaliseKey } from './keyboard-layouts.ts';

function isPlainKey(event: KeyboardEvent): boolean {
  return !(event.ctrlKey || event.metaKey || event.altKey || isImeKey(event));
}

/** Handles keys the same on any layout, inside and outside the command box. Keys in a dialog are left alone. */
export function useKeyboard(session: GameSession, openBox: (text: string) => void): void {
  const messages = useMessages();
  useLayoutEffect(() => {
    const { rules } = session.facts;
    const activity = session.activity.kind;
    const run = (type: CommandName): void => {
      const cell = focusedCell();
      if (type !== 'mark') session.dispatch({ type });
      else if (cell !== undefined) session.dispatch({ type, position: positionOf(rules.size, cell) });
    };
    const keyRouter = new KeyRouter({
      activity,
      timer,
      openBox,
      run,
      applies: (name) => appliesUnder(rules, name),
      namesRow: (key) => hasRowLetters.peek() && isOnBoard(rules.size, { row: rowOfLetter(key), col: 1 }),
      pressButton: activity === 'led' ? (button) => session.dispatch({ type: 'press', button }) : undefined,
    });
    // After a real digit, the top row's other symbols are left as typed, so that 3-5 works on AZERTY.
    let hasTypedDigit = false;
    const onKey = (event: KeyboardEvent): void => {
      if (!isPlainKey(event) || event.repeat || messages.dialog.value) return;
      const target = event.target instanceof Element ? event.target : document.body;
      const field = target instanceof HTMLInputElement ? target : null;
      // Any other field holds a player's own text.
      if (field && !field.closest('.command')) return;
      const key = normaliseKey(event);
      if (!field?.value || field.selectionStart === 0) hasTypedDigit = false;
      hasTypedDigit ||= /^\d$/.test(event.key);
      if (field && key !== event.key && !(hasTypedDigit && /\d/.test(key))) {
        event.preventDefault();
        field.setRangeText(key, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
      } else if (!field && keyRouter.press(key, target.closest('[role=grid]') !== null)) {
        event.preventDefault();
      }
      const cancel = event.key === 'Escape' && shortcutFor(event.key, activity);
      if (cancel) run(cancel);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('keydown', onKey, options);
    window.addEventListener('pointerdown', () => keyRouter.flush(), options);
    return () => {
      listening.abort();
      keyRouter.reset();
    };
  }, [messages, session, session.activity, openBox]);
}
