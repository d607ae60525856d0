import type { Battle } from './battle.ts';
import type { Placement } from './placement.ts';
import type { Toy } from './toy.ts';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type FrameName = 'own' | 'enemy' | 'score' | 'stars' | 'title' | 'circuit';

/** Where the page has made room for the picture. */
export type Frames = Partial<Record<FrameName, Rect>>;

/** What each scene is given to look at. */
export interface Subjects {
  readonly title: null;
  readonly placement: Pick<Placement, 'rules' | 'draft' | 'held' | 'ghost'>;
  readonly battle: Pick<Battle, 'view' | 'aim' | 'phase'>;
  readonly led: Pick<Toy, 'view' | 'isSelfTesting' | 'showsInside'>;
  readonly results: Pick<Battle, 'view' | 'score'>;
}

export type SceneName = keyof Subjects;
export type Show = {
  [Name in SceneName]: { readonly scene: Name; readonly subject: Subjects[Name] };
}[SceneName];

/** All that the page tells the canvas. */
export type Staging = Show & { readonly frames: Frames };

/** The toy lies on a desk. Everything else has the sea behind it, and its sound. */
export function isAtSea(staging: Staging | null): boolean {
  return !staging?.frames.circuit;
}
