import { effect, type ReadonlySignal } from '@preact/signals-core';
import Phaser from 'phaser';
import { required } from '../engine/result.ts';
import type { Cue, Cues } from '../play/cues.ts';
import type { Scenery } from '../play/looks.ts';
import type { Frames } from '../play/scene-request.ts';
import { type Art, CELL } from './art/art.ts';
import { REDRAW } from './idle.ts';
import type { Quality } from './quality.ts';

/** What the scenes need from the rest of the game. */
export interface StagePorts {
  readonly cues: Cues;
  /** True when the player wants reduced motion. */
  readonly isStill: ReadonlySignal<boolean>;
  readonly shapesOnLeds: ReadonlySignal<boolean>;
  readonly scenery: ReadonlySignal<Scenery>;
  /** The colour of the player's ships, if they are not bare steel. */
  readonly paint: ReadonlySignal<string | undefined>;
  readonly quality: ReadonlySignal<Quality>;
}

export interface SceneData<Subject> {
  readonly subject: Subject;
  /** In canvas pixels, like everything else in a scene. */
  readonly frames: Frames;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

type Tween = Omit<Phaser.Types.Tweens.TweenBuilderConfig, 'targets'>;

/** Drawing order, from the water up. */
export const DEPTH = {
  haze: 1,
  grid: 2,
  land: 2.5,
  zone: 3,
  ship: 4,
  mark: 5,
  fire: 6,
  aim: 7,
  effect: 8,
  shell: 9,
  word: 10,
};

/**
 * A scene lives for one layout: when its frames move it is started again and draws the current state.
 * Whatever it bakes, watches or hears through these methods is released when it shuts down.
 */
export abstract class StageScene<Subject = unknown> extends Phaser.Scene {
  /** True while the scene first draws its state, which should simply be there, with no entrance. */
  private isComposing = false;

  constructor(
    key: string,
    protected readonly ports: StagePorts,
  ) {
    super(key);
  }

  protected abstract compose(data: SceneData<Subject>): void;

  create(data: SceneData<Subject>): void {
    this.tweens.timeScale = 1;
    this.isComposing = true;
    this.compose(data);
    this.isComposing = false;
  }

  get isStill(): boolean {
    return this.ports.isStill.peek();
  }

  get scenery(): Scenery {
    return this.ports.scenery.peek();
  }

  get paint(): string | undefined {
    return this.ports.paint.peek();
  }

  get quality(): Quality {
    return this.ports.quality.peek();
  }

  /** Whether a change of state should be animated. */
  get animatesChanges(): boolean {
    return !this.isStill && !this.isComposing;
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
          // Thrown on, it would reach whatever changed the state, and stop the game.
          console.error(error);
        }
        this.game.events.emit(REDRAW);
      }),
    );
  }

  hear(listener: (cue: Cue) => void): void {
    this.onShutdown(this.ports.cues.listen(listener));
  }

  /** Calls `step` on every frame, with the time in seconds, unless motion is reduced. */
  everyFrame(step: (seconds: number) => void): void {
    let seconds = 0;
    const update = (_: number, delta: number): void => {
      seconds += Math.min(delta, 100) / 1000;
      step(seconds);
    };
    step(0);
    if (this.isStill) return;
    this.events.on(Phaser.Scenes.Events.UPDATE, update);
    this.onShutdown(() => this.events.off(Phaser.Scenes.Events.UPDATE, update));
  }

  /** The texture of a picture at `cell` pixels a cell. Drawn at its final size, it is sharp on any screen. */
  bake(picture: Art, cell: number): string {
    const key = `${this.sys.settings.key}/${picture.name}@${cell}`;
    if (this.textures.exists(key)) return key;
    const scale = cell / CELL;
    const canvas = document.createElement('canvas');
    // Even sides about a whole-pixel centre put every texel exactly on a pixel.
    canvas.width = 2 * Math.ceil((picture.width * scale) / 2);
    canvas.height = 2 * Math.ceil((picture.height * scale) / 2);
    const pen = required(canvas.getContext('2d', { willReadFrequently: true }), '2D canvas');
    pen.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
    picture.paint(pen);
    this.textures.create(key, canvas)?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    this.onShutdown(() => this.textures.remove(key));
    return key;
  }

  picture(picture: Art, cell: number, at: Point, depth: number): Phaser.GameObjects.Image {
    return this.add.image(Math.round(at.x), Math.round(at.y), this.bake(picture, cell)).setDepth(depth);
  }

  /** Plays a tween on something that exists only for it. */
  playOnce(target: Phaser.GameObjects.GameObject, tween: Tween): void {
    this.tweens.add({ ...tween, targets: target, onComplete: () => target.destroy() });
  }

  /** Removes something after a while. Unlike a tween, this lets the loop sleep meanwhile. */
  showFor(target: Phaser.GameObjects.GameObject, ms: number): void {
    const removal = setTimeout(() => {
      target.destroy();
      this.game.events.emit(REDRAW);
    }, ms);
    target.once('destroy', () => clearTimeout(removal));
  }

  /** Moves something to new values: smoothly, or at once when changes are not animated. */
  ease(target: object, values: Record<string, number>, tween: Tween): void {
    this.tweens.killTweensOf(target);
    if (this.animatesChanges) this.tweens.add({ ...tween, ...values, targets: target });
    else Object.assign(target, values);
  }
}
