import type { JSX } from 'preact';
import { words } from '../i18n/words.ts';
import type { Outages } from '../platform/outages.ts';
import { Button } from '../ui/controls/button.tsx';

interface Props {
  readonly outages: Outages;
  readonly onRetry: () => void;
}

/** Names a part that has failed, with a Retry button. The banner has its own line, so it covers nothing. */
export function OutageBanner({ outages, onRetry }: Props): JSX.Element {
  const part = outages.mostSevere.value;
  const { outages: text, actions } = words.value;
  return (
    <aside class="outage" aria-live="polite">
      {part && <p>{text[part]}</p>}
      {part && <Button icon="rotate" label={text.retry} onPress={onRetry} />}
      {/* The game is complete without sound, and some browsers are set to block it. */}
      {part === 'sound' && (
        <Button look="bare" icon="close" label={actions.close} onPress={() => outages.clear(part)} />
      )}
    </aside>
  );
}
