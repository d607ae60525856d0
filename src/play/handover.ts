import type { Side } from '../engine/match/match.ts';

/** The device on its way between two players. Nothing of either's is shown until the next one is ready. */
export interface Handover {
  readonly kind: 'handover';
  readonly to: Side;
  readonly isPlacing: boolean;
  readonly ready: () => void;
  /** Goes on with both targets in view and the fleets hidden, so that the device can stay where it is. */
  readonly playSideBySide: () => void;
}
