/** What the server encrypts for a device's service worker. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  readonly language: string;
  /** A notification replaces an earlier one with the same tag, which is its game's code. */
  readonly tag: string;
  /** The address to open, relative to the site. */
  readonly address: string;
  /** The number of games that are waiting for the player. */
  readonly badge: number;
}
