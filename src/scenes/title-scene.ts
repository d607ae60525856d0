import type { Subjects } from '../game/canvas/scene-request.ts';
import type { Model } from '../ui/ships/drawing.ts';
import { between } from './art/canvas-drawing.ts';
import { WASH, wakeArt } from './art/water.ts';
import { BaseScene, DEPTH, type SceneData } from './base-scene.ts';
import { celebrate } from './effects/fireworks.ts';
import { centreOf } from './views/geometry.ts';
import { ShipView } from './views/ship-view.ts';

/** `astern` and `aside` are each ship's distance behind and beside the leading ship, in cells. */
const FORMATION: readonly (Model & { astern: number; aside: number })[] = [
  { length: 4, variant: 0, astern: 0, aside: 0 },
  { length: 2, variant: 1, astern: 3.9, aside: -0.95 },
  { length: 1, variant: 0, astern: 3.3, aside: 0.95 },
];
const CELLS_PER_SECOND = 0.32;

/** A few ships that sail across the title screen. */
export class TitleScene extends BaseScene<Subjects['title']> {
  protected build({ subject, frames: { title, stars } }: SceneData<Subjects['title']>): void {
    if (subject && stars) celebrate(this, subject, centreOf(stars));
    if (!title || title.height < this.scale.height / 12) return;
    const cell = Math.round(Math.min(title.height / 2.7, title.width / 7.5, this.scale.height / 11));
    const lap = this.scale.width + cell * 12;
    const start = title.x + title.width / 2 + cell * 3.6;
    for (const { astern, aside, ...model } of FORMATION) {
      const at = { x: 0, y: title.y + title.height / 2 + aside * cell, cell, angle: 0 };
      const wake = this.addImage(wakeArt(model.length), at, DEPTH.swell).setOrigin(1, 0.5);
      const wash = this.add.particles(0, 0, this.textureOf(WASH, cell), {
        frequency: this.reducesMotion ? -1 : 130,
        lifespan: 2600,
        speedX: -cell * 0.7,
        speedY: { min: -cell * 0.07, max: cell * 0.07 },
        rotate: { min: 0, max: 360 },
        scale: { start: 0.25, end: 0.6 },
        alpha: { start: 0.7, end: 0 },
      });
      const ship = new ShipView(this, at, model, this.paint);
      const phase = between(0, 6);
      this.everyFrame((seconds) => {
        const x = ((start + seconds * CELLS_PER_SECOND * cell) % lap) - cell * (2.2 + astern);
        ship.body.setX(x);
        ship.bob(seconds);
        wake
          .setX(x + cell * (model.length / 2 + 0.1))
          .setScale(1, 1 + Math.sin(seconds * 2.4 + phase) * 0.06);
        wash.particleX = x - cell * (model.length / 2 - 0.1);
        wash.particleY = at.y;
      });
    }
  }
}
