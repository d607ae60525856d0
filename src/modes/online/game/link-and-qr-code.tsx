import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { encode } from 'uqr';
import { copy } from '../../../platform/clipboard.ts';
import { isLocalHost } from '../../../platform/is-local-address.ts';
import { isLoopback } from '../../../protocol/server-info.ts';
import { useMessages } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { onlineWords } from '../words/index.ts';

const COPY_ICON = { path: 'M9 9h11v11H9zM5.5 15H4V4h11v1.5' };

export function QrCode({ link }: { readonly link: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={onlineWords.value.invitation.picture}
    >
      <path d={squares.join('')} />
    </svg>
  );
}

interface Props {
  readonly label: string;
  readonly link: string;
  /** The text that is sent or copied with the link. A private link has none, and can only be copied. */
  readonly message?: string;
  /** For a screen that has a main button of its own. */
  readonly isCompact?: boolean;
}

/** A link to copy or send, with a warning if it only works locally. */
export function LinkField({ label, link, message, isCompact }: Props): JSX.Element {
  const messages = useMessages();
  const field = useRef<HTMLInputElement>(null);
  const text = onlineWords.value.invitation;
  const { hostname } = new URL(link);
  const copyLink = async (): Promise<void> => {
    const isCopied = await copy(message ? `${message}\n${link}` : link);
    if (!isCopied) field.current?.focus();
    messages.inform(isCopied ? text.copied : text.selected);
  };
  const send = (): void =>
    void navigator
      .share({ text: `${message}\n${link}` })
      .catch(({ name }) => (name === 'AbortError' ? undefined : copyLink()));
  const canSend = message !== undefined && 'share' in navigator;
  const copyButton = { icon: COPY_ICON, label: text.copy, onPress: copyLink };
  const mainButton = canSend ? ({ icon: 'share', label: text.send, onPress: send } as const) : copyButton;
  return (
    <>
      <div class="link-field">
        <input
          ref={field}
          class="shared"
          type="text"
          aria-label={label}
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        {canSend && <Button look="bare" {...copyButton} />}
        {isCompact && <Button look="bare" {...mainButton} />}
      </div>
      {!isCompact && <Button look="main" {...mainButton} />}
      {isLocalHost(hostname) && <p class="detail">{isLoopback(hostname) ? text.loopback : text.lan}</p>}
    </>
  );
}
