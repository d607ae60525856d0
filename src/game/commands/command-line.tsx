import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import { isImeKey } from '../../ui/controls/ime.ts';
import type { GameSession } from '../game-session.ts';
import { useKeyboard } from './use-keyboard.ts';

interface Props {
  /** On a small screen a button opens the line. On a large screen it is always visible. */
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
    // Show the field at once: a hidden field cannot take the focus, and the next key may beat the next render.
    field.parentElement?.classList.add('is-open');
    isOpen.value = true;
    field.value = text;
    field.focus();
  };
  useKeyboard(session, useCallback(begin, [isOpen]));

  const send = (): void => {
    const field = input.current;
    if (!field) return;
    // Text that was not understood stays selected, so that it can be corrected or typed over.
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
    // Otherwise Enter would also press whatever the command moves the focus to.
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
