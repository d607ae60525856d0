import { effect, type ReadonlySignal } from '@preact/signals-core';
import Phaser from 'phaser';
import type { Frames } from '../game/canvas/scene-request.ts';
import type { Scenery } from '../game/canvas/scenery.ts';
import type { Cue, Cues } from '../game/cues.ts';
import type { Art } from './art/canvas-drawing.ts';
import type { Quality } from './auto-quality.ts';
import { transitionIn } from './camera.ts';
import { SceneSpeed } from './scene-speed.ts';
import { REDRAW } from './sleep-when-idle.ts';
import type { TextureCache } from './texture-cache.ts';
import type { Spot } from './views/geometry.ts';

/** What the scenes need from the rest of the game. */
export interface SceneContext {
  readonly cues: Cues;
  readonly reducesMotion: ReadonlySignal<boolean>;
  readonly shapesOnLeds: ReadonlySignal<boolean>;
  readonly scenery: ReadonlySignal<Scenery>;
  /** The colour of the player's ships, or undefined for bare steel. */
  readonly paint: ReadonlySignal<string | undefined>;
  readonly quality: ReadonlySignal<Quality>;
  readonly textureCache: TextureCache;
}

export interface SceneData<Subject> {
  readonly subject: Subject;
  /** In canvas pixels, like everything else in a scene. */
  readonly frames: Frames;
  /** The frames of the previous screen. Undefined if the screen is the same and only its layout changed. */
  readonly before?: Frames | undefined;
}

type Tween = Omit<Phaser.Types.Tweens.TweenBuilderConfig, 'targets'>;

/** Drawing order, from the water up. */
export const DEPTH = {
  swell: 0.5,
  fog: 1,
  grid: 2,
  land: 2.5,
  zone: 3,
  blast: 3.5,
  ship: 4,
  mark: 5,
  fire: 6,
  aim: 7,
  effect: 8,
  shell: 9,
  word: 10,
};

/**
 * A scene lasts for one layout. When its frames move, it restarts and draws the current state. Textures, signal
 * effects and listeners that it gets through these methods are released when it shuts down.
 */
export abstract class BaseScene<Subject = unknown> extends Phaser.Scene {
  /** True while the scene first draws its state. That state should appear at once, without animation. */
  private isBuilding = false;
  speed!: SceneSpeed;

  constructor(
    key: string,
    protected readonly context: SceneContext,
  ) {
    super(key);
  }

  protected abstract build(data: SceneData<Subject>): void;

  create(data: SceneData<Subject>): void {
    this.speed = new SceneSpeed(this);
    this.onShutdown(() => this.context.textureCache.release(this));
    this.isBuilding = true;
    this.build(data);
    this.isBuilding = false;
    if (data.before && !this.reducesMotion) transitionIn(this, data.frames, data.before);
  }

  override update(_: number, delta: number): void {
    this.speed.update(delta);
  }

  get reducesMotion(): boolean {
    return this.context.reducesMotion.peek();
  }

  get scenery(): Scenery {
    return this.context.scenery.peek();
  }

  get paint(): string | undefined {
    return this.context.paint.peek();
  }

  get quality(): Quality {
    return this.context.quality.peek();
  }

  get animatesChanges(): boolean {
    return !this.reducesMotion && !this.isBuilding;
  }

  get marksLatestShot(): boolean {
    return true;
  }

  onShutdown(release: () => void): void {
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, release);
  }

  watch(draw: () => void): void {
    this.onShutdown(
      effect(() => {
        try {
          draw();
        } catch (error) {
          // Rethrowing would send the error to the code that changed the state, and stop the game.
          console.error(error);
        }
        this.game.events.emit(REDRAW);
      }),
    );
  }

  onCue(listener: (cue: Cue) => void): void {
    this.onShutdown(this.context.cues.listen(listener));
  }

  /** Calls `step` on every frame, with the time in seconds, unless motion is reduced. */
  everyFrame(step: (seconds: number) => void): void {
    let seconds = 0;
    const update = (_: number, delta: number): void => {
      seconds += (Math.min(delta, 100) * this.speed.rate) / 1000;
      step(seconds);
    };
    step(0);
    if (this.reducesMotion) return;
    this.events.on(Phaser.Scenes.Events.UPDATE, update);
    this.onShutdown(() => this.events.off(Phaser.Scenes.Events.UPDATE, update));
  }

  /** The key of a picture's texture, rendered at `cell` pixels for each cell. */
  textureOf(picture: Art, cell: number): string {
    return this.context.textureCache.acquire(picture, cell, this);
  }

  addImage(picture: Art, { x, y, cell }: Spot, depth: number): Phaser.GameObjects.Image {
    return this.add.image(Math.round(x), Math.round(y), this.textureOf(picture, cell)).setDepth(depth);
  }

  /** Plays a tween, and then destroys its target. */
  playOnce(target: Phaser.GameObjects.GameObject, tween: Tween): void {
    this.tweens.add({ ...tween, targets: target, onComplete: () => target.destroy() });
  }

  /** Destroys an object after a delay. Unlike a tween, this lets the game loop sleep in the meantime. */
  showFor(target: Phaser.GameObjects.GameObject, ms: number): void {
    const removal = setTimeout(() => {
      target.destroy();
      this.game.events.emit(REDRAW);
    }, ms);
    target.once('destroy', () => clearTimeout(removal));
  }

  /** Tweens an object to new values, or sets them at once when changes are not animated. */
  ease(target: object, values: Record<string, number>, tween: Tween): void {
    this.tweens.killTweensOf(target);
    if (this.animatesChanges) this.tweens.add({ ...tween, ...values, targets: target });
    else Object.assign(target, values);
  }
}
