import type Phaser from 'phaser';
import { hashText } from '../../engine/random.ts';
import { required } from '../../engine/result.ts';
import { type Cell, positionOf } from '../../engine/sea/cells.ts';
import { HAZES } from '../art/board.ts';
import { DEPTH, type StageScene } from '../stage-scene.ts';
import type { Geometry } from './geometry.ts';
import { Keyed } from './keyed.ts';

/** The mist over whatever the viewer does not know yet. */
export class HazeView {
  private readonly patches: Keyed<Phaser.GameObjects.Image>;

  constructor(
    private readonly scene: StageScene,
    private readonly geometry: Geometry,
  ) {
    this.patches = new Keyed((patch) => {
      if (scene.animatesChanges)
        scene.playOnce(patch, { alpha: 0, scale: 1.35, duration: 480, ease: 'Quad.Out' });
      else patch.destroy();
    });
    scene.everyFrame((seconds) => {
      for (const patch of this.patches.values()) this.breathe(patch, seconds);
    });
  }

  draw(cells: readonly Cell[]): void {
    this.patches.sync(cells.map((cell) => [String(cell), () => this.patchAt(cell)]));
  }

  private patchAt(cell: Cell): Phaser.GameObjects.Image {
    const { row, col } = positionOf(this.geometry.size, cell);
    const variant = (hashText(`${row} ${col}`) >>> 0) % HAZES.length;
    const spot = this.geometry.ofCell(cell);
    // A depth for each variant keeps equal textures together, which saves draw calls.
    const patch = this.scene.picture(
      required(HAZES[variant], 'haze'),
      spot.cell,
      spot,
      DEPTH.haze + variant / 10,
    );
    this.breathe(patch, 0);
    return patch;
  }

  private breathe(patch: Phaser.GameObjects.Image, seconds: number): void {
    const [across, down] = [patch.x / this.geometry.cell, patch.y / this.geometry.cell];
    const bank = Math.sin(seconds * 0.5 - across * 0.6 + down * 0.35) + Math.sin(seconds * 0.31 + down * 0.8);
    patch.alpha = 0.84 + bank * 0.08;
  }
}
