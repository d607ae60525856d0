import type { ReadonlySignal } from '@preact/signals-core';
import type { LedPicture } from '../aids/aids.ts';
import type { Battle } from '../battle/battle.ts';
import type { Placement } from '../placement/placement.ts';
import type { Replay } from '../replay/replay.ts';
import type { Review } from '../review/review.ts';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type FrameName = 'own' | 'opponent' | 'score' | 'stars' | 'title' | 'pcb' | 'bench';

/** Where the page has made room for the picture. */
export type Frames = Partial<Record<FrameName, Rect>>;

/** What each scene is given to look at. */
export interface Subjects {
  readonly title: null;
  readonly placement: Pick<Placement, 'rules' | 'draft' | 'held' | 'ghost'>;
  readonly battle: Pick<Battle, 'view' | 'phase' | 'ownAids' | 'weaponSelection' | 'aids' | 'aim'>;
  readonly results: Pick<Battle, 'view' | 'score' | 'celebration'>;
  readonly review: Pick<Review, 'board' | 'marked' | 'aids' | 'aim'>;
  readonly replay: Pick<Replay, 'rules' | 'board' | 'aids'>;
  readonly led: LedPicture & {
    readonly isSelfTesting?: ReadonlySignal<boolean>;
    /** The Inside view: whether it is open, and the one row that it lights. */
    readonly scan?: { isOpen: ReadonlySignal<boolean>; litRow: ReadonlySignal<number | null> };
  };
}

export type SceneName = keyof Subjects;
export type SceneContent = {
  [Name in SceneName]: { readonly scene: Name; readonly subject: Subjects[Name] };
}[SceneName];

export const OPEN_SEA: SceneContent = { scene: 'title', subject: null };

/** All that the page tells the canvas. */
export type SceneRequest = SceneContent & { readonly frames: Frames };

/** All that the canvas tells the page: whether it is showing the game. */
export interface CanvasListener {
  readonly isDrawn: ReadonlySignal<boolean>;
  appear(): void;
  /** It is gone, but may come back by itself. */
  vanish(): void;
  fail(cause: unknown): void;
}

/** The LED board lies on a desk. Everything else has the sea behind it, and its sound. */
export function isAtSea(sceneRequest: SceneRequest | null): boolean {
  return !sceneRequest?.frames.pcb;
}

/** The sea never rests. The LED board does, unless it is testing itself or showing its currents. */
export function isRestless(sceneRequest: SceneRequest | null): boolean {
  if (sceneRequest?.scene !== 'led') return true;
  return Boolean(sceneRequest.subject.isSelfTesting?.value || sceneRequest.subject.scan?.isOpen.value);
}
