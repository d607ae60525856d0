import { batch, effect } from '@preact/signals-core';
import { fragmentOf } from '../../storage/links/pasted-text.ts';
import type { App } from '../mode.ts';
import { languageIn, readAddress } from './address.ts';
import { BrowserHistory } from './back-button.ts';

/** Opens what the address bar asks for, and from then on keeps it in step with the open screen. */
export function followAddressBar(app: App): void {
  const { navigation, preferences, messages, loader } = app;
  const modes = app.modes.flatMap(({ address }) => address ?? []);

  const write = (): void => {
    browserHistory.show({
      address: navigation.current.value?.address() ?? navigation.pendingAddress.value,
      lang: preferences.linkedLanguage.value,
      // A wait for code counts as a dialog, so that Back cancels it.
      hasDialog: messages.dialog.value !== null || loader.isWaiting.value,
    });
  };

  const read = (): void => {
    const link = fragmentOf(location.hash);
    const isWholeInFragment = modes.some((mode) => mode.matches?.({ link }));
    const address = readAddress(isWholeInFragment ? '' : location.search, modes);
    // One batch, so that the address is rewritten only once, for the screen that ends up open.
    batch(() => {
      preferences.linkedLanguage.value = languageIn(location.search);
      navigation.toMenu();
      if (!address.ok) messages.warn(address.refusal);
      else if (location.search || link) app.open({ ...address.value, link });
    });
    write();
  };

  const onDismiss = (): void => {
    loader.cancel();
    messages.show(null);
  };
  const browserHistory = new BrowserHistory({ onNavigate: read, onDismiss });
  read();
  effect(write);
}
