import type { JSX } from 'preact';
import { presetOf } from '../../engine/match/presets.ts';
import type { LocalGame } from '../../game/local-game.ts';
import { keepRulesButton } from '../../shell/games/keep-rules.ts';
import type { App, GameSetup, LoadingText } from '../../shell/mode.ts';
import type { Address } from '../../shell/routing/address.ts';
import { LoadingScreen, loadOnScreen } from '../../shell/routing/loading-screen.tsx';
import { onlineMenuWords } from './menu-words/index.ts';
import { challengeInstead } from './no-server-button.ts';
import { type Client, startClient } from './start-client.ts';

interface Destination {
  readonly address: Address;
  readonly title: () => string;
  readonly waitsForStore: boolean;
}

/** Starts the client behind a loading screen, which says why if there can be no online play. */
export function openWithClient(
  app: App,
  { address, title, waitsForStore }: Destination,
  use: (client: Client) => void,
): void {
  const text = (): LoadingText => ({
    ...onlineMenuWords.value,
    title: title(),
    alternative: challengeInstead(app),
  });
  const useOrExplain = (client: Awaited<ReturnType<typeof startClient>>): void => {
    if (typeof client === 'string') {
      const render = (): JSX.Element => (
        <LoadingScreen
          app={app}
          text={text()}
          problem={{ message: onlineMenuWords.value[client], canRetry: client === 'noStore' }}
        />
      );
      app.navigation.show(() => ({ address: () => address, render }));
    } else use(client);
  };
  void loadOnScreen(app, () => startClient(app, waitsForStore), useOrExplain, { address, text });
}

export function open(app: App, address: Address): void {
  const destination = {
    address,
    title: () => onlineMenuWords.value.play,
    waitsForStore: address.join !== undefined,
  };
  openWithClient(app, destination, (client) => client.open(address));
}

/** A finished online game that is opened from Records. It needs no server, and its Rematch leads to the lobby. */
export function setUp(app: App, local: LocalGame): GameSetup {
  return {
    commands: { rematch: () => app.open({ mode: 'online', rules: presetOf(local.facts.rules) ?? 'house' }) },
    results: () => ({
      rematch: { label: onlineMenuWords.value.play },
      tools: keepRulesButton(app, local.facts.rules),
    }),
  };
}
