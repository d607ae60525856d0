import type { ReadonlySignal } from '@preact/signals-core';
import type { Cell } from '../engine/cells.ts';
import type { DeviceView } from '../engine/device.ts';
import type { BoardView } from '../engine/view.ts';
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

/** By cell the chance of finding a ship, and the one cell to single out. */
export interface Heat {
  readonly chances: readonly number[];
  readonly best: Cell;
}

interface Analysed {
  readonly heat: ReadonlySignal<Heat | null>;
  readonly aim: ReadonlySignal<Cell | null>;
}

/** What each scene is given to look at. */
export interface Subjects {
  readonly title: null;
  readonly placement: Pick<Placement, 'rules' | 'draft' | 'held' | 'ghost'>;
  readonly battle: Pick<Battle, 'view' | 'phase'> & Analysed;
  readonly results: Pick<Battle, 'view' | 'score'>;
  readonly review: { readonly board: ReadonlySignal<BoardView> } & Analysed;
  readonly led: Pick<Analysed, 'heat'> &
    Partial<Analysed & Pick<Toy, 'isSelfTesting' | 'showsInside'>> & {
      readonly view: ReadonlySignal<DeviceView>;
    };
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

/** The sea never rests. The toy does, unless it is testing itself or showing its currents. */
export function isRestless(staging: Staging | null): boolean {
  if (staging?.scene !== 'led') return true;
  return Boolean(staging.subject.isSelfTesting?.value || staging.subject.showsInside?.value);
}
