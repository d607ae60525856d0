import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../../i18n/words.ts';
import type { Activity } from '../../play/intents.ts';
import { useApp } from '../context.ts';
import { useKeys } from '../screens/shortcuts.ts';
import { Button } from './button.tsx';

interface Props {
  /** On a small screen the line is behind a button. On a large one it is always there. */
  readonly isOpen: Signal<boolean>;
  readonly activity: Activity;
}

export function CommandLine({ isOpen, activity }: Props): JSX.Element {
  const app = useApp();
  const input = useRef<HTMLInputElement>(null);
  const { typing, actions } = words.value;
  useLayoutEffect(() => {
    if (isOpen.value) input.current?.focus();
  }, [isOpen.value]);

  // A digit typed over a board begins a command. Otherwise the space in `3 5` would fire at the focused cell.
  useKeys((key, target) => {
    const field = input.current;
    if (!field || activity === 'led' || !/^\d$/.test(key) || target.matches('input, select')) return false;
    // Shown now, not at the next render: a hidden field takes no focus, and the next key may come first.
    field.parentElement?.classList.add('is-open');
    isOpen.value = true;
    field.value = key;
    field.focus();
    return true;
  });

  const send = (): void => {
    const field = input.current;
    if (!field) return;
    // What was not understood stays, selected: it can be mended, or typed over.
    if (app.type(field.value)) field.value = '';
    else field.select();
  };
  const close = (): void => {
    if (isOpen.value) document.querySelector<HTMLElement>('.opens-command')?.focus();
    isOpen.value = false;
  };

  return (
    <div class={isOpen.value ? 'command is-open' : 'command'}>
      <input
        ref={input}
        type="text"
        aria-label={typing.label}
        placeholder={typing.placeholder}
        inputMode={activity === 'placement' ? 'text' : 'numeric'}
        enterKeyHint="send"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !event.isComposing) {
            // The key must not go on to press whatever the command gives the focus to.
            event.preventDefault();
            send();
          } else if (event.key === 'Escape') close();
        }}
      />
      <Button look="bare" icon="send" label={actions.send} onPress={send} />
      <Button look="bare" icon="close" class="on-small" label={actions.close} onPress={close} />
    </div>
  );
}
