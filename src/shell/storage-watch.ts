import { words } from '../i18n/words.ts';
import type { Fault } from '../storage/formats/faults.ts';
import { KEY_PREFIX } from '../storage/store.ts';
import type { App } from './mode.ts';

/** Nothing tells a page that there is room again. */
const RETRY_MS = 3000;

export function explainFault(fault: Fault): string {
  const { faults } = words.value;
  if (fault.code === 'newer') return faults.newer(fault.version);
  return fault.code === 'bad-field' ? faults['bad-field'](fault.field) : faults[fault.code];
}

/** Keeps this tab in step with the storage, and tells the player what goes wrong with it. */
export function watchStorage({ store, profile, messages }: App): void {
  const warn = (text: string): void => messages.warn(text, 'lasting');
  store.problem.subscribe((problem) => problem && warn(words.peek().storage[problem]));
  store.fault.subscribe((fault) => fault && warn(words.peek().storage.setAside(explainFault(fault))));
  store.hasNewerData.subscribe((isNewer) => isNewer && warn(words.peek().storage.newer));

  window.addEventListener(
    'storage',
    ({ key }) => (key === null || key.startsWith(KEY_PREFIX)) && profile.follow(),
  );
  document.addEventListener('visibilitychange', () => document.hidden || profile.settle());
  setInterval(() => store.problem.peek() === 'full' && profile.settle(), RETRY_MS);
}
