import type { ReadonlySignal } from '@preact/signals-core';
import type { LedBoardView } from '../../engine/led/led-board.ts';
import type { Cell } from '../../engine/sea/cells.ts';
import type { LedHunt } from '../../modes/led/led-hunt.ts';
import type { Aids } from '../aids/aids.ts';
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

interface Analysed {
  readonly aids: ReadonlySignal<Aids>;
  readonly aim: ReadonlySignal<Cell | null>;
}

/** What each scene is given to look at. */
export interface Subjects {
  readonly title: null;
  readonly placement: Pick<Placement, 'rules' | 'draft' | 'held' | 'ghost'>;
  readonly battle: Pick<Battle, 'view' | 'phase' | 'ownAids' | 'weaponSelection'> & Analysed;
  readonly results: Pick<Battle, 'view' | 'score' | 'celebration'>;
  readonly review: Pick<Review, 'board' | 'marked'> & Analysed;
  readonly film: Pick<Replay, 'rules' | 'board' | 'aids'>;
  readonly led: Analysed &
    Partial<Pick<LedHunt, 'isSelfTesting' | 'scan'>> & {
      readonly view: ReadonlySignal<LedBoardView>;
    };
}

export type SceneName = keyof Subjects;
export type Show = {
  [Name in SceneName]: { readonly scene: Name; readonly subject: Subjects[Name] };
}[SceneName];

/** All that the page tells the canvas. */
export type SceneRequest = Show & { readonly frames: Frames };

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
