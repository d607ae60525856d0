import { words } from '../i18n/words.ts';
import { KEY_PREFIX } from '../storage/document-store.ts';
import type { ReadError } from '../storage/formats/read-errors.ts';
import type { App } from './mode.ts';

/** No event fires when storage has room again, so writing is retried. */
const RETRY_MS = 3000;

export function explainReadError(error: ReadError): string {
  const { faults } = words.value;
  if (error.code === 'newer') return faults.newer(error.version);
  return error.code === 'bad-field' ? faults['bad-field'](error.field) : faults[error.code];
}

/** Keeps this tab in step with the storage, and shows the player any storage problem. */
export function watchStorage({ store, profile, messages }: App): void {
  const warn = (text: string): void => messages.warn(text, 'lasting');
  store.problem.subscribe((problem) => problem && warn(words.peek().storage[problem]));
  store.error.subscribe((error) => error && warn(words.peek().storage.setAside(explainReadError(error))));
  store.hasNewerData.subscribe((isNewer) => isNewer && warn(words.peek().storage.newer));

  window.addEventListener(
    'storage',
    ({ key }) => (key === null || key.startsWith(KEY_PREFIX)) && profile.refresh(),
  );
  document.addEventListener('visibilitychange', () => document.hidden || profile.sync());
  setInterval(() => store.problem.peek() === 'full' && profile.sync(), RETRY_MS);
}
