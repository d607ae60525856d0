import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useApp } from '../context.ts';

/** Long enough for a slow reader. */
const readingTime = (text: string): number => 3000 + text.length * 70;

/** The one place for refusals and warnings. It is always in the page, as a live region must be. */
export function Notice(): JSX.Element {
  const { notice } = useApp();
  const shown = notice.value;
  useEffect(() => {
    if (!shown) return undefined;
    const expiry = setTimeout(() => {
      notice.value = null;
    }, readingTime(shown.text));
    return () => clearTimeout(expiry);
  }, [shown, notice]);
  return (
    <div class="notice" role="alert">
      {shown && <p key={shown}>{shown.text}</p>}
    </div>
  );
}
