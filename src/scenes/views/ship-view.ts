import type Phaser from 'phaser';
import type { Berth } from '../../engine/sea/ships.ts';
import { between } from '../art/art.ts';
import { foamArt, hullArt, outlineArt, wreckArt } from '../art/ships.ts';
import { DEPTH, type StageScene } from '../stage-scene.ts';
import type { Geometry } from './geometry.ts';

const WRECK_LIST = 6;

export class ShipView {
  readonly body: Phaser.GameObjects.Container;
  private readonly foam: Phaser.GameObjects.Image;
  private readonly hull: Phaser.GameObjects.Image;
  private readonly phase = between(0, 6);
  private isAfloat = true;

  constructor(
    private readonly scene: StageScene,
    private readonly geometry: Geometry,
    private readonly berth: Berth,
    paint: string | undefined,
  ) {
    const { x, y, cell } = geometry.ofBerth(berth);
    this.foam = scene.picture(foamArt(berth.length), cell, { x: 0, y: 0 }, 0);
    this.hull = scene.picture(hullArt(berth.length, paint), cell, { x: 0, y: 0 }, 0);
    this.body = scene.add.container(x, y, [this.foam, this.hull]).setDepth(DEPTH.ship);
    this.body.setAngle(berth.vertical ? -90 : 0);
  }

  moveTo(berth: Berth, { scale = 1, alpha = 1 } = {}): void {
    const { x, y } = this.geometry.ofBerth(berth);
    const values = { x, y, scale, alpha, angle: berth.vertical ? -90 : 0 };
    this.scene.ease(this.body, values, { duration: 150, ease: 'Cubic.Out' });
  }

  outline(): void {
    this.body.addAt(
      this.scene.picture(outlineArt(this.berth.length), this.geometry.cell, { x: 0, y: 0 }, 0),
      0,
    );
  }

  surface(delay: number): void {
    this.body.setAlpha(0).setScale(0.88);
    this.scene.ease(this.body, { alpha: 1, scale: 1 }, { delay, duration: 260, ease: 'Back.Out' });
  }

  bob(seconds: number): void {
    if (!this.isAfloat) return;
    const swell = Math.sin(seconds * 1.5 + this.phase);
    this.hull.y = swell * this.geometry.cell * 0.014;
    this.hull.angle = (Math.sin(seconds * 1.1 + this.phase) * 1.5) / this.berth.length;
    this.foam.setAlpha(0.7 - swell * 0.22).setScale(1, 1.03 - swell * 0.05);
  }

  /** Burns a moment, lists, and settles as a wreck. */
  sink(): void {
    const { scene, berth } = this;
    this.isAfloat = false;
    const wreck = scene.picture(wreckArt(berth.length), this.geometry.cell, { x: 0, y: 0 }, 0).setAlpha(0);
    this.body.addAt(wreck, this.body.getIndex(this.hull));
    const listed = { angle: WRECK_LIST / Math.sqrt(berth.length), scaleY: 0.94 };
    scene.ease(wreck, { ...listed, alpha: 1 }, { delay: 420, duration: 600 });
    scene.ease(
      this.hull,
      { ...listed, scaleY: 0.7, alpha: 0 },
      { delay: 420, duration: 760, ease: 'Quad.In' },
    );
    scene.ease(this.foam, { alpha: 0.55, angle: listed.angle, scaleY: 1 }, { delay: 600, duration: 800 });
  }

  destroy(): void {
    this.body.destroy();
  }
}
