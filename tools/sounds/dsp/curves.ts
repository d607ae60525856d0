import type { Curve } from './signal.ts';

/** A smooth step from 0 to 1, flat outside that range. A corner in a gain would be heard as a click. */
export function ease(progress: number): number {
  const clamped = Math.min(1, Math.max(0, progress));
  return clamped * clamped * (3 - 2 * clamped);
}

/** Rises for `attack` seconds and dies away with the time constant `decay`. */
export function strike(attack: number, decay: number): Curve {
  return (time) => ease(time / attack) * Math.exp(-Math.max(0, time - attack) / decay);
}

/** Rises, holds, and is back at zero after `seconds`. */
export function swell(seconds: number, attack: number, release: number): Curve {
  return (time) => ease(time / attack) * ease((seconds - time) / release);
}

/** Moves from one frequency towards another, quickly at first, with the time constant `lag`. */
export function glide(from: number, to: number, lag: number): Curve {
  return (time) => to * (from / to) ** Math.exp(-time / lag);
}
