import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useApp } from '../context.ts';

/** Long enough for a slow reader. */
const readingTime = (text: string): number => 3000 + text.length * 80;

/** The one place for refusals and warnings. It is always in the page, as a live region must be. */
export function Notice({ isInDialog = false }): JSX.Element | null {
  const { notice, dialog } = useApp().messages;
  const shown = notice.value;
  useEffect(() => {
    if (!shown) return undefined;
    const expiry = setTimeout(() => {
      notice.value = null;
    }, readingTime(shown.text));
    return () => clearTimeout(expiry);
  }, [shown, notice]);
  // The page behind a dialog is neither read out nor seen.
  if (isInDialog !== (dialog.value !== null)) return null;
  return (
    <div class="notice" role="alert">
      {shown && (
        <p key={shown} class={`is-${shown.tone}`}>
          {shown.text}
        </p>
      )}
    </div>
  );
}
