import { words } from '../i18n/words.ts';
import type { Profile } from '../profile/profile.ts';
import { KEY_PREFIX, type Store } from '../profile/store.ts';
import { explainFault } from './explain.ts';
import type { Messages } from './messages.ts';
import type { Navigation } from './navigation.ts';

/** Nothing tells a page that there is room again. */
const RETRY_MS = 3000;

/** Keeps this tab in step with the storage, and tells the player what goes wrong with it. */
export function watchStorage(
  store: Store,
  profile: Profile,
  navigation: Navigation,
  messages: Messages,
): void {
  const warn = (text: string): void => messages.warn(text, 'lasting');
  store.trouble.subscribe((trouble) => trouble && warn(words.peek().storage[trouble]));
  store.fault.subscribe((fault) => fault && warn(words.peek().storage.setAside(explainFault(fault))));
  store.hasNewerData.subscribe((isNewer) => isNewer && warn(words.peek().storage.newer));
  // A move may be what read the news, and its game must not be closed under it.
  store.texts.subscribe(() => queueMicrotask(() => navigation.catchUp()));

  window.addEventListener(
    'storage',
    ({ key }) => (key === null || key.startsWith(KEY_PREFIX)) && profile.follow(),
  );
  document.addEventListener('visibilitychange', () => document.hidden || profile.settle());
  setInterval(() => store.trouble.peek() === 'full' && profile.settle(), RETRY_MS);
}
