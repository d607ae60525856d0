import type Phaser from 'phaser';
import { required } from '../../engine/result.ts';
import { drawingOf, type Model, restingAngleOf } from '../../ui/ships/drawing.ts';
import { type Art, between, CELL } from '../art/canvas-drawing.ts';
import { foamArt, hullArt, outlineArt, turretArt } from '../art/ships.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { BerthSpot, Point } from './geometry.ts';

const AIM_MS = 70;

interface Turret {
  readonly mount: Phaser.GameObjects.Container;
  readonly gun: Phaser.GameObjects.Image;
  /** From the pivot to the muzzle, in pixels. */
  readonly reach: number;
}

/** A ship afloat. It bobs on the waves, aims and fires its guns, and shows its damage. */
export class ShipView {
  readonly body: Phaser.GameObjects.Container;
  /** The parts that roll with the hull. */
  private readonly deck: Phaser.GameObjects.Container;
  private readonly foam: Phaser.GameObjects.Image;
  private readonly hull: Phaser.GameObjects.Image;
  private readonly turrets: readonly Turret[];
  private readonly cell: number;
  private readonly phase = between(0, 6);
  /** How hard the ship is shaking, from 0 to 1. */
  private readonly jolt = { force: 0 };

  constructor(
    private readonly scene: BaseScene,
    { x, y, cell, angle }: BerthSpot,
    private readonly model: Model,
    private readonly paint?: string,
  ) {
    this.cell = cell;
    this.foam = this.part(foamArt(model));
    this.hull = this.part(hullArt(model, paint));
    this.turrets = drawingOf(model).guns.map((design) => {
      const gun = this.part(turretArt(design, paint));
      const mount = scene.add.container((design.x * cell) / CELL, (design.y * cell) / CELL, [gun]);
      return { mount: mount.setAngle(restingAngleOf(design)), gun, reach: design.size * cell * 0.36 };
    });
    this.deck = scene.add.container(0, 0, [this.hull, ...this.turrets.map(({ mount }) => mount)]);
    this.body = scene.add.container(x, y, [this.foam, this.deck]).setDepth(DEPTH.ship).setAngle(angle);
  }

  moveTo({ x, y, angle }: BerthSpot, { scale = 1, alpha = 1 } = {}): void {
    this.scene.ease(this.body, { x, y, scale, alpha, angle }, { duration: 150, ease: 'Cubic.Out' });
  }

  outline(): void {
    this.body.addAt(this.part(outlineArt(this.model)), 0);
  }

  fadeIn(delay: number): void {
    this.body.setAlpha(0).setScale(0.8);
    this.scene.ease(this.body, { alpha: 1, scale: 1 }, { delay, duration: 200, ease: 'Back.Out' });
  }

  bob(seconds: number): void {
    const swell = Math.sin(seconds * 1.5 + this.phase);
    const shudder = Math.sin(seconds * 17) * this.jolt.force;
    this.deck.y = (swell * 0.014 + shudder * 0.07) * this.cell;
    this.deck.angle = (Math.sin(seconds * 1.1 + this.phase) * 1.5 + shudder * 7) / this.model.length;
    this.foam.setAlpha(0.8 - swell * 0.2).setScale(1, 1.02 - swell * 0.04);
  }

  rock(force: number, delay = 0): void {
    this.scene.tweens.killTweensOf(this.jolt);
    this.scene.tweens.add({ targets: this.jolt, force: { from: force, to: 0 }, delay, duration: 700 });
  }

  /** `hits` holds the indices of the hit cells, counted from the stern. */
  showDamage(hits: readonly number[]): void {
    this.hull.setTexture(this.scene.textureOf(hullArt(this.model, this.paint, hits), this.cell));
  }

  aimGuns(target: Point, duration = 420): void {
    for (const { mount } of this.turrets) {
      const turn = this.bearingFrom(mount, target) - this.body.rotation - mount.rotation;
      const rotation = mount.rotation + Math.atan2(Math.sin(turn), Math.cos(turn));
      this.scene.ease(mount, { rotation }, { duration, ease: 'Sine.Out' });
    }
  }

  /** Aims the guns and fires one of them after `delay`. Returns the position of that gun's muzzle. */
  fire(target: Point, delay: number): Point {
    const { mount, gun, reach } = required(this.turrets[Math.floor(between(0, this.turrets.length))], 'gun');
    this.aimGuns(target, AIM_MS);
    this.rock(0.6, delay);
    this.scene.tweens.add({ targets: gun, x: { from: -reach * 0.45, to: 0 }, delay, duration: 420 });
    const [{ tx, ty }, bearing] = [mount.getWorldTransformMatrix(), this.bearingFrom(mount, target)];
    return { x: tx + Math.cos(bearing) * reach, y: ty + Math.sin(bearing) * reach };
  }

  destroy(): void {
    this.body.destroy();
  }

  private part(picture: Art): Phaser.GameObjects.Image {
    return this.scene.addImage(picture, { x: 0, y: 0, cell: this.cell }, 0);
  }

  private bearingFrom(mount: Phaser.GameObjects.Container, target: Point): number {
    const { tx, ty } = mount.getWorldTransformMatrix();
    return Math.atan2(target.y - ty, target.x - tx);
  }
}
