import { batch, type ReadonlySignal, signal } from '@preact/signals-core';
import type { ComponentChildren } from 'preact';
import type { Scenery } from '../../game/canvas/scenery.ts';
import type { Game } from '../../storage/games/game.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Address } from './address.ts';

/** Whatever is open in place of the menu. */
export interface Screen {
  /** The address that leads back to it. This and `render` may read signals. */
  address(): Address;
  render(): ComponentChildren;
  scenery?(): Scenery | undefined;
  /** Whether people watch it without touching it, so that the canvas and the sound must not pause. */
  isWatched?(): boolean;
  close?(): void;
  /** Set on the screen of a stored game. `catchUp` adopts another tab's moves, and returns whether there were any. */
  readonly stored?: { game(): Game; catchUp(): boolean };
}

/** Holds the open screen, which is null for the menu. */
export class Navigation {
  private readonly screen = signal<Screen | null>(null);
  readonly current: ReadonlySignal<Screen | null> = this.screen;
  /** An address to keep until its screen opens, so that a reload meanwhile does not lose it. */
  readonly pendingAddress = signal<Address | null>(null);
  private requests = 0;

  constructor(private readonly messages: Messages) {}

  get game(): Game | undefined {
    return this.screen.peek()?.stored?.game();
  }

  /** For opening something after a wait. Returns a check that the player has asked for nothing else since. */
  request(): () => boolean {
    const request = ++this.requests;
    return () => this.requests === request;
  }

  /** Closes the dialog and the open screen, and only then creates the next screen. */
  show(create: () => Screen | null): void {
    this.request();
    batch(() => {
      this.messages.show(null);
      this.screen.peek()?.close?.();
      this.screen.value = create();
      this.pendingAddress.value = null;
    });
  }

  toMenu(): void {
    this.show(() => null);
  }
}
