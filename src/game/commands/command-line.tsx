import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import { isImeKey } from '../../ui/controls/ime.ts';
import type { GameSession } from '../game-session.ts';
import { useKeyboard } from './use-keyboard.ts';

interface Props {
  /** On a small screen the line is behind a button. On a large one it is always there. */
  readonly isOpen: Signal<boolean>;
  readonly session: GameSession;
  readonly isOver: boolean;
}

export function CommandLine({ isOpen, session, isOver }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const cameFrom = useRef<HTMLElement | null>(null);
  const { typing, actions } = words.value;
  useLayoutEffect(() => {
    if (isOpen.value) input.current?.focus();
  }, [isOpen.value]);

  const begin = (text: string): void => {
    const field = input.current;
    if (!field) return;
    // Shown now, not at the next render: a hidden field takes no focus, and the next key may come first.
    field.parentElement?.classList.add('is-open');
    isOpen.value = true;
    field.value = text;
    field.focus();
  };
  useKeyboard(session, useCallback(begin, [isOpen]));

  const send = (): void => {
    const field = input.current;
    if (!field) return;
    // What was not understood stays, selected: it can be mended, or typed over.
    if (session.type(field.value)) field.value = '';
    else field.select();
  };
  const close = (): void => {
    const origin = cameFrom.current?.isConnected
      ? cameFrom.current
      : document.querySelector<HTMLElement>('[data-first-focus]');
    origin?.focus();
    isOpen.value = false;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (isImeKey(event)) return;
    if (event.key === 'Escape') close();
    if (event.key !== 'Enter') return;
    // The key must not go on to press whatever the command gives the focus to.
    event.preventDefault();
    send();
  };

  return (
    <div class={isOpen.value ? 'command is-open' : 'command'}>
      <input
        ref={input}
        type="text"
        aria-label={typing.label}
        placeholder={isOver ? typing.afterGame : typing.placeholder}
        enterKeyHint="send"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        onKeyDown={onKey}
        onFocus={({ relatedTarget: from }) => {
          if (from instanceof HTMLElement && !from.closest('dialog, .command')) cameFrom.current = from;
        }}
      />
      <Button look="bare" icon="send" label={actions.send} onPress={send} />
      <Button look="bare" icon="close" class="on-small" label={actions.close} onPress={close} />
    </div>
  );
}
