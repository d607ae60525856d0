import type { ReadonlySignal } from '@preact/signals-core';
import type { Glow, PinSample } from '../../engine/led/pin-levels.ts';
import type { LedDisplay } from '../aids/aids.ts';
import type { Battle } from '../battle/battle.ts';
import type { Placement } from '../placement/placement.ts';
import type { Replay } from '../replay/replay.ts';
import type { CelebrationLevel } from '../results/celebration.ts';
import type { Review } from '../review/review.ts';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type FrameName = 'own' | 'opponent' | 'score' | 'stars' | 'title' | 'pcb' | 'bench';

/** The rectangles in which the canvas should draw each element. */
export type Frames = Partial<Record<FrameName, Rect>>;

/** What the LED board shows of a running chip. */
interface ChipDisplay {
  readonly glows: ReadonlySignal<readonly Glow[]>;
  /** The pins that the Inside view shows, or null while it is closed. */
  readonly pins: ReadonlySignal<PinSample | null>;
  readonly isSelfTesting?: ReadonlySignal<boolean>;
}

export interface Subjects {
  /** The open sea, with fireworks if there is something to celebrate. */
  readonly title: CelebrationLevel | null;
  readonly placement: Pick<Placement, 'rules' | 'draft' | 'held' | 'ghost'>;
  readonly battle: Pick<
    Battle,
    'view' | 'phase' | 'ownAids' | 'weaponSelection' | 'aids' | 'aim' | 'opponentName'
  >;
  readonly results: Pick<Battle, 'view' | 'score' | 'celebration'>;
  readonly review: Pick<Review, 'board' | 'marked' | 'aids' | 'aim'>;
  readonly replay: Pick<Replay, 'rules' | 'aids'> & Pick<Battle, 'view'>;
  /** Without a chip, as in a review, the lights are those of the game's record. */
  readonly led: LedDisplay & { readonly chip?: ChipDisplay };
}

export type SceneName = keyof Subjects;
export type SceneContent = {
  [Name in SceneName]: { readonly scene: Name; readonly subject: Subjects[Name] };
}[SceneName];

export const OPEN_SEA: SceneContent = { scene: 'title', subject: null };

/** What the page asks the canvas to draw. */
export type SceneRequest = SceneContent & { readonly frames: Frames };

/** The canvas reports here whether it is showing the game. */
export interface CanvasListener {
  readonly isDrawn: ReadonlySignal<boolean>;
  onDrawn(): void;
  /** The WebGL context is lost, but the browser may restore it. */
  onLost(): void;
  fail(cause: unknown): void;
}

/** The LED board lies on a desk. Every other screen has the sea behind it, with the sea's sound. */
export function isAtSea(sceneRequest: SceneRequest | null): boolean {
  return !sceneRequest?.frames.pcb;
}

/** The sea always moves. The LED board moves only in the Inside view. */
export function isSceneAnimated(sceneRequest: SceneRequest | null): boolean {
  if (sceneRequest?.scene !== 'led') return true;
  return Boolean(sceneRequest.subject.chip?.pins.value);
}
