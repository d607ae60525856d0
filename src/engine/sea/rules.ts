/** How a game is played. It is a plain value, stored with each game, and a preset is one that has a name. */
export interface Rules {
  /** Cells along one side of the square board. */
  readonly size: number;
  /** Ship lengths, longest first. */
  readonly fleet: readonly number[];
  readonly shipsMayTouch: boolean;
  /** A miss also tells the distance, in rows plus columns, to the nearest ship cell, sunk or not. */
  readonly hasSonar?: boolean;
  /** A hit or a sinking earns another shot. */
  readonly hitShootsAgain?: boolean;
  /** The last cell of a ship is answered as a plain hit. */
  readonly hidesSinkings?: boolean;
  /** A marked cell may be fired at again, and costs a turn like any other. */
  readonly allowsRepeats?: boolean;
  /** A hunt is lost once this many turns have not sunk the fleet. */
  readonly turnLimit?: number;
}
