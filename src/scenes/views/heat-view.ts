import type Phaser from 'phaser';
import type { Heat } from '../../play/scene-request.ts';
import type { Art } from '../art/art.ts';
import { BEST_CELL, HEAT_STEPS, heatArt, percentArt } from '../art/board.ts';
import { DEPTH, type StageScene } from '../stage-scene.ts';
import type { Geometry } from './geometry.ts';
import { destroy, Keyed } from './keyed.ts';

/** Each open cell's chance: larger and brighter is likelier, and the best is framed. */
export class HeatView {
  private readonly parts = new Keyed<Phaser.GameObjects.Image>(destroy);

  constructor(
    private readonly scene: StageScene,
    private readonly geometry: Geometry,
  ) {}

  draw(heat: Heat | null): void {
    const wanted = new Map<string, () => Phaser.GameObjects.Image>();
    const lay = (picture: Art, cell: number, depth: number): void => {
      wanted.set(`${picture.name} ${cell}`, () =>
        this.scene.picture(picture, this.geometry.cell, this.geometry.ofCell(cell), depth),
      );
    };
    // The scale spans the chances on the board, since they often differ by only a few points.
    const open = heat?.chances.filter((chance) => chance > 0) ?? [];
    const most = Math.max(...open);
    const least = Math.min(...open, most * 0.8);
    heat?.chances.forEach((chance, cell) => {
      if (chance === 0) return;
      lay(heatArt(Math.round(((chance - least) / (most - least)) ** 1.3 * HEAT_STEPS)), cell, DEPTH.ship);
      lay(percentArt(Math.max(1, Math.round(chance * 100))), cell, DEPTH.mark);
    });
    if (heat) lay(BEST_CELL, heat.best, DEPTH.fire);
    this.parts.sync(wanted);
  }
}
