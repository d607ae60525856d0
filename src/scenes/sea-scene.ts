import { between, CELL } from './art/art.ts';
import { DEPTHS, GLINT, SWELL } from './art/sea.ts';
import { StageScene } from './stage-scene.ts';

/** The living water behind every other scene. It follows the canvas's size by itself, so it is baked once. */
export class SeaScene extends StageScene<null> {
  protected compose(): void {
    const depths = this.add.image(0, 0, this.bake(DEPTHS, CELL)).setOrigin(0);
    const [far, near] = [0, 1].map(() =>
      this.add.tileSprite(0, 0, 2, 2, this.bake(SWELL, CELL)).setOrigin(0),
    );
    if (!far || !near) return;
    const waveSize = (): number => Math.sqrt(this.scale.width * this.scale.height) / 700;
    const glints = this.add.particles(0, 0, this.bake(GLINT, CELL * 2), {
      x: { onEmit: () => between(0, this.scale.width) },
      y: { onEmit: () => between(0, this.scale.height) },
      frequency: 130,
      lifespan: 1500,
      scale: { onEmit: () => waveSize() * between(0.15, 0.45) },
      alpha: { onEmit: () => 0, onUpdate: (_particle, _key, life) => Math.sin(life * Math.PI) ** 2 * 0.8 },
    });

    const fit = (): void => {
      const { width, height } = this.scale;
      depths.setDisplaySize(width, height);
      far.setSize(width, height).setTileScale(waveSize() * 1.75);
      near
        .setSize(width, height)
        .setTileScale(waveSize() * 1.05, waveSize() * 0.9)
        .setAlpha(0.7);
    };
    fit();
    this.scale.on('resize', fit);
    this.onShutdown(() => this.scale.off('resize', fit));

    glints.emitting = !this.isStill;
    this.everyFrame((seconds) => {
      far.setTilePosition(seconds * -2.2, seconds * -5);
      near.setTilePosition(
        170 + seconds * 6 + Math.sin(seconds * 0.5) * 5,
        seconds * -3 + Math.cos(seconds * 0.7) * 5,
      );
    });
  }
}
