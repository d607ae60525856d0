import { between } from './art/art.ts';
import { CHURN } from './art/effects.ts';
import { foamArt, hullArt } from './art/ships.ts';
import { DEPTH, type SceneData, StageScene } from './stage-scene.ts';

/** Length, cells astern of the flagship, and cells to one side. */
const FORMATION = [
  [4, 0, 0],
  [2, 3.9, -0.95],
  [1, 3.3, 0.95],
] as const;
const CELLS_A_SECOND = 0.32;

/** A flotilla that steams across the title screen. */
export class TitleScene extends StageScene<null> {
  protected compose({ frames: { title } }: SceneData<null>): void {
    if (!title || title.height < this.scale.height / 12) return;
    const cell = Math.round(Math.min(title.height / 2.7, title.width / 7.5, this.scale.height / 11));
    const lap = this.scale.width + cell * 9;
    const start = title.x + title.width / 2 + cell * 3.6;
    for (const [length, astern, aside] of FORMATION) {
      const at = { x: 0, y: title.y + title.height / 2 + aside * cell };
      const wake = this.add.particles(0, 0, this.bake(CHURN, cell), {
        frequency: this.isStill ? -1 : 170,
        lifespan: 2800,
        speedX: -cell * 0.35,
        speedY: { min: -cell * 0.05, max: cell * 0.05 },
        rotate: { min: 0, max: 360 },
        scale: { start: 0.3, end: 0.7 },
        alpha: { start: 0.34, end: 0 },
      });
      const parts = [foamArt(length), hullArt(length, this.paint)].map((part) =>
        this.picture(part, cell, at, DEPTH.ship),
      );
      const phase = between(0, 6);
      this.everyFrame((seconds) => {
        const x = ((start + seconds * CELLS_A_SECOND * cell) % lap) - cell * (2.2 + astern);
        const y = at.y + Math.sin(seconds * 0.8 + phase) * cell * 0.04;
        for (const part of parts) part.setPosition(x, y).setAngle(Math.cos(seconds * 0.8 + phase) * 0.8);
        wake.particleX = x - cell * (length / 2 - 0.15);
        wake.particleY = y;
      });
    }
  }
}
