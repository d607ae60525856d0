import { words } from '../../i18n/words.ts';
import type { Messages } from '../../ui/messages.ts';

const LOCAL_HOST =
  /^(localhost|127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|169\.254\.|\[|[^.]*$)|\.(local|localhost|lan|test|internal)$/;

export function isLocalHost(hostname: string): boolean {
  return LOCAL_HOST.test(hostname);
}

/** Tells whether it worked. The clipboard is missing over plain http, and may be refused anywhere. */
export async function copy(text: string): Promise<boolean> {
  const copying = navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  return (await copying) ?? false;
}

/** Hands a message and a link to the share sheet, else to the clipboard, else to the player to select. */
export async function share(message: string, address: string, messages: Messages): Promise<void> {
  const text = `${message}\n${location.origin}${location.pathname}${address}`;
  const isLocal = isLocalHost(location.hostname);
  try {
    await navigator.share({ text });
    if (isLocal) messages.warn(words.value.share.local);
    return;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  messages.show({ name: 'share', text, isCopied: await copy(text), isLocal });
}
