import { explainFault } from '../app/explain.ts';
import { words } from '../i18n/words.ts';
import type { Profile } from '../storage/profile.ts';
import { KEY_PREFIX, type Store } from '../storage/store.ts';
import type { Messages } from '../ui/messages.ts';
import type { Navigation } from './routing/navigation.ts';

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
  store.problem.subscribe((problem) => problem && warn(words.peek().storage[problem]));
  store.fault.subscribe((fault) => fault && warn(words.peek().storage.setAside(explainFault(fault))));
  store.hasNewerData.subscribe((isNewer) => isNewer && warn(words.peek().storage.newer));
  // A move may be what read the news, and its game must not be closed under it.
  store.texts.subscribe(() => queueMicrotask(() => navigation.catchUp()));

  window.addEventListener(
    'storage',
    ({ key }) => (key === null || key.startsWith(KEY_PREFIX)) && profile.follow(),
  );
  document.addEventListener('visibilitychange', () => document.hidden || profile.settle());
  setInterval(() => store.problem.peek() === 'full' && profile.settle(), RETRY_MS);
}
