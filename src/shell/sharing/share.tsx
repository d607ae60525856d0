import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { copy } from '../../platform/clipboard.ts';
import { isLocalHost } from '../../platform/is-local-address.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { App } from '../mode.ts';

function ShareDialog({ text, isCopied }: { readonly text: string; readonly isCopied: boolean }): JSX.Element {
  const { share } = words.value;
  return (
    <Dialog title={isCopied ? share.copied : share.copyThis}>
      <textarea
        class="shared"
        aria-label={share.text}
        translate={false}
        readOnly
        rows={5}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {isLocalHost(location.hostname) && <p class="detail">{share.local}</p>}
    </Dialog>
  );
}

/** Sends a message with a link to this site through the share sheet. Without one, it copies the text and shows it. */
export async function share({ messages }: App, message: string, queryOrFragment: string): Promise<void> {
  const text = `${message}\n${location.origin}${location.pathname}${queryOrFragment}`;
  try {
    await navigator.share({ text });
    if (isLocalHost(location.hostname)) messages.warn(words.value.share.local);
    return;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  messages.show(<ShareDialog text={text} isCopied={await copy(text)} />);
}
