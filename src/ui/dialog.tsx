import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../i18n/words.ts';
import { useMessages } from './context.ts';
import { Button } from './controls/button.tsx';
import { Notice } from './notice.tsx';
import './dialog.css';

interface Props {
  readonly title: string;
  readonly class?: string;
  /** Stays in view while the rest scrolls. */
  readonly footer?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A native modal dialog, which traps the focus and all taps, and restores the focus when it closes. */
export function Dialog({ title, footer, children, ...rest }: Props): JSX.Element {
  const messages = useMessages();
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const dismiss = (): void => messages.show(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => {
      dialog?.close();
      // The screen may have changed meanwhile, and removed the element that had the focus.
      if (!document.activeElement?.closest('main'))
        document.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    };
  }, []);
  return (
    // A file picker's own `cancel` bubbles up to here.
    <dialog
      ref={element}
      class={rest.class}
      aria-labelledby={titleId}
      onCancel={({ target }) => target === element.current && dismiss()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button look="bare" icon="close" label={words.value.actions.close} onPress={dismiss} />
      </header>
      <Notice isInDialog />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must be reachable by keyboard */}
      <div class="body" tabIndex={0}>
        {children}
      </div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}
