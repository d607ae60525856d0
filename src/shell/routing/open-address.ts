import { resumeGame } from '../games/start-game.ts';
import type { App } from '../mode.ts';
import type { Address } from './address.ts';
import { withModeScreens } from './loading-screen.tsx';

/** Hands an address to the mode that it belongs to, or opens the stored game that it names. */
export function openAddress(app: App, address: Address): void {
  const mode =
    app.modes.find((each) => each.address?.matches?.(address)) ??
    app.modes.find((each) => address.mode && each.address?.name === address.mode);
  if (mode) withModeScreens(app, mode, address, (code) => code.open?.(app, address));
  else if (address.game) resumeGame(app, address.game, address.view);
}
