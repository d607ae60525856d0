import { batch, effect } from '@preact/signals-core';
import { explainAddress } from '../../app/explain.ts';
import { words } from '../../i18n/words.ts';
import { MODES, openChallenge } from '../../modes/index.ts';
import { isLink, readLink } from '../../storage/links/challenge-link.ts';
import { fragmentOf } from '../../storage/links/pasted-text.ts';
import { senderOf } from '../../storage/links/sender-name.ts';
import type { Preferences } from '../../storage/preferences.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Launcher } from '../games/launcher.ts';
import { type Address, languageIn, readAddress } from './address.ts';
import { type Route, Router } from './history.ts';
import type { Navigation, Opened } from './navigation.ts';

interface Ports {
  readonly navigation: Navigation;
  readonly launcher: Launcher;
  readonly preferences: Preferences;
  readonly messages: Messages;
}

function routeTo({ game, link, activity }: Opened): Route {
  if (link) return { link };
  const open = activity.value;
  if (open.kind === 'led' && open.scan.isOpen.value) return { game: game.id, view: 'inside' };
  return open.kind === 'review' ? { game: game.id, view: 'review' } : { game: game.id };
}

/** Opens what the address asks for, and from then on keeps the address true to what is open. */
export function followAddressBar({ navigation, launcher, preferences, messages }: Ports): void {
  /** A link stays in the address until its game is open, so that a reload meanwhile does not lose it. */
  let pendingLink: Route | null = null;

  const write = (): void => {
    const open = navigation.current.value;
    if (open) pendingLink = null;
    const route = open ? ('route' in open ? open.route : routeTo(open)) : pendingLink;
    router.show({ route, lang: preferences.linkedLanguage.value, hasDialog: messages.dialog.value !== null });
  };

  const openLink = (fragment: string): void => {
    const link = readLink(fragment);
    if (link.ok) {
      pendingLink = { link: fragment };
      openChallenge(launcher, link.value, senderOf(fragment));
    } else {
      messages.warn(words.value.linkFaults[link.refusal]);
    }
  };

  const openAddress = (address: Address, fragment: string): void => {
    if (address.join !== undefined) launcher.playOnline({ join: address.join, link: fragment });
    else if (address.mode)
      MODES.find((mode) => mode.address?.name === address.mode)?.address?.open(launcher, address);
    else if (address.game) launcher.resume(address.game, address.view === 'review' ? 'review' : undefined);
    const activity = navigation.opened.peek()?.activity.peek();
    if (address.view === 'inside' && activity?.kind === 'led') activity.scan.setOpen(true);
  };

  const read = (): void => {
    const [address, fragment] = [readAddress(location.search), fragmentOf(location.hash)];
    // As one change, so that the address is rewritten once, for what ends up open.
    batch(() => {
      preferences.linkedLanguage.value = languageIn(location.search);
      pendingLink = null;
      navigation.toMenu();
      if (isLink(fragment)) openLink(fragment);
      else if (address.ok) openAddress(address.value, fragment);
      else messages.warn(explainAddress(address.refusal));
    });
    write();
  };

  const router = new Router({ onNavigate: read, onDismiss: () => messages.show(null) });
  read();
  effect(write);
}
