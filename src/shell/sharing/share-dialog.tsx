import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { SharedText } from '../../ui/messages.ts';

export function ShareDialog({
  shared: { text, isCopied, isLocal },
}: {
  readonly shared: SharedText;
}): JSX.Element {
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
      {isLocal && <p class="detail">{share.local}</p>}
    </Dialog>
  );
}
