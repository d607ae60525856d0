// Rooms are a download of their own, which only a member or a guest fetches.
import { codeIn } from '../../protocol/game-codes.ts';
import type { App } from '../../shell/mode.ts';
import type { Address } from '../../shell/routing/address.ts';
import { openWithClient } from '../online/screens.tsx';
import { bigScreen } from './big-screen/big-screen.tsx';
import { createScreen } from './create-screen.tsx';
import { roomWords } from './lazy-words/index.ts';
import { memberScreen } from './member-screen.tsx';
import { TABS } from './room-frame.tsx';
import { roomMenuWords } from './words/index.ts';

export { startPosting } from './daily/daily-poster.ts';

export function open(app: App, address: Address): void {
  const { navigation, messages } = app;
  const { room, screen, tab } = address;
  const code = room && codeIn(room);
  if (room !== undefined && !code) {
    navigation.toMenu();
    messages.warn(roomWords.value.joining.badCode(room.slice(0, 20)));
    return;
  }
  openWithClient(
    app,
    { address, title: () => roomMenuWords.value.name, waitsForStore: Boolean(code) },
    (client) =>
      navigation.show(() => {
        if (!code) return createScreen(client);
        return screen === '1'
          ? bigScreen(client, code)
          : memberScreen(
              client,
              code,
              TABS.find((each) => each === tab),
            );
      }),
  );
}
