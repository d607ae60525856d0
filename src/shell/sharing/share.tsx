import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { words } from '../../i18n/words.ts';
import { copy } from '../../platform/clipboard.ts';
import { isLocalHost } from '../../platform/is-local-address.ts';
import { useMessages } from '../../ui/context.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { App } from '../mode.ts';
import { type Message, textOf } from './message.ts';

function ShareDialog({ text }: { readonly text: string }): JSX.Element {
  const messages = useMessages();
  const field = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState(false);
  const { share, actions } = words.value;
  const copyText = async (): Promise<void> => {
    field.current?.select();
    if (await copy(text)) setCopied(true);
    else messages.inform(share.selected);
  };
  return (
    <Dialog
      title={actions.share}
      footer={
        <div aria-live="polite" class="answers">
          <Button
            look="main"
            label={isCopied ? share.copied : actions.copy}
            onPress={() => void copyText()}
          />
        </div>
      }
    >
      <textarea
        ref={field}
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

/** Opens the share sheet. Returns false if there is none, or if it failed. */
export async function openShareSheet({ messages }: App, data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    if (isLocalHost(location.hostname)) messages.warn(words.value.share.local);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

/** Sends a message through the share sheet. Without one, it shows the text, with Copy. */
export async function share(app: App, message: Message): Promise<void> {
  const text = textOf(message);
  if (!(await openShareSheet(app, { text }))) app.messages.show(<ShareDialog text={text} />);
}
