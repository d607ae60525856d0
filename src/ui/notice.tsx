import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useMessages } from './context.ts';
import { Button } from './controls/button.tsx';

/** Long enough for a slow reader. */
const readingTime = (text: string): number => 3000 + text.length * 80;

/** Shows refusals and warnings. The element is always in the page, because a live region must be. */
export function Notice({ isInDialog = false }): JSX.Element | null {
  const { notice, dialog } = useMessages();
  const shown = notice.value;
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!shown) return undefined;
    // Under zoom the page scrolls, and the player may be far below.
    place.current?.scrollIntoView({ block: 'nearest' });
    const expiry = setTimeout(
      () => {
        notice.value = null;
      },
      readingTime(shown.text) * (shown.button ? 2 : 1),
    );
    return () => clearTimeout(expiry);
  }, [shown, notice]);
  // While a dialog is open, the notice is shown in it, because the page behind is neither seen nor read out.
  if (isInDialog !== (dialog.value !== null)) return null;
  return (
    <div ref={place} class="notice" role="alert">
      {shown && (
        <p key={shown} class={`is-${shown.tone}`}>
          {shown.text}
          {shown.button && (
            <Button
              label={shown.button.label}
              onPress={() => {
                document.querySelector<HTMLElement>('.command input')?.focus();
                notice.value = null;
                shown.button?.onPress();
              }}
            />
          )}
        </p>
      )}
    </div>
  );
}
