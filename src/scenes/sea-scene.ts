import Phaser from 'phaser';
import { between, CELL } from './art/canvas-drawing.ts';
import seaShader from './art/sea.frag?raw';
import { depthsArt, GLINT, SLOPES } from './art/sea.ts';
import { BaseScene } from './base-scene.ts';
import { addWeather } from './effects/weather.ts';

/** How far two wave trains have travelled, as x, y, x, y in tiles. */
type Drift = [number, number, number, number];

/** The animated water behind every other scene. It handles resizing itself, so a new layout does not restart it. */
export class SeaScene extends BaseScene<null> {
  protected build(): void {
    const draw = this.renderer.type === Phaser.WEBGL ? this.shadeWater() : this.layerWater();
    let drift: Drift = [0, 0, 0, 0];
    const redraw = (): void => draw(drift);
    this.everyFrame((seconds) => {
      const sway = Math.sin(seconds * 0.5) * 0.008;
      drift = [
        (seconds * 0.004) % 1,
        (seconds * 0.011) % 1,
        (0.3 - seconds * 0.013 + sway) % 1,
        (seconds * -0.006) % 1,
      ];
      redraw();
    });
    this.scale.on(Phaser.Scale.Events.RESIZE, redraw);
    this.onShutdown(() => this.scale.off(Phaser.Scale.Events.RESIZE, redraw));
    if (this.reducesMotion) return;
    if (this.scenery.weather) addWeather(this, this.scenery.weather);
    else this.addGlints();
  }

  /** The side of one tile of waves, in pixels. */
  private get tile(): number {
    return Math.sqrt(this.scale.width * this.scale.height) * 0.8;
  }

  private shadeWater(): (drift: Drift) => void {
    const { near, far, crest } = this.scenery;
    // The colours are compiled in. As uniforms they cost a quarter of the frame rate under software WebGL.
    const colours = Object.entries({ NEAR: near, FAR: far, CREST: crest }).map(
      ([name, colour]) => `#define ${name} (vec3(${colour}) / 255.0)\n`,
    );
    const fragmentSource = colours.join('') + seaShader;
    const uniforms = { uSlopes: 0, uTiles: [1, 1], uDrift: [0, 0, 0, 0] };
    const setupUniforms = (set: (name: string, value: unknown) => void): void => {
      for (const [name, value] of Object.entries(uniforms)) set(name, value);
    };
    // Phaser caches a compiled shader by name, so each set of colours needs its own name.
    const water = this.add.shader({ name: `Sea ${near}`, fragmentSource, setupUniforms }, 0, 0, 2, 2, [
      this.textureOf(SLOPES, CELL),
    ]);
    return (drift) => {
      const { width, height } = this.scale;
      water.setSize(width, height).setOrigin(0);
      uniforms.uTiles = [width / this.tile, height / this.tile];
      uniforms.uDrift = drift;
    };
  }

  /** The Canvas renderer has no shaders, but it can blend one train of waves over a gradient. */
  private layerWater(): (drift: Drift) => void {
    // Phaser detects the browser's blend modes too late and assumes that there are none, so set this one by hand.
    const { blendModes } = this.renderer as Phaser.Renderer.Canvas.CanvasRenderer;
    blendModes[Phaser.BlendModes.OVERLAY] = 'overlay';
    const depths = this.add.image(0, 0, this.textureOf(depthsArt(this.scenery), CELL)).setOrigin(0);
    const waves = this.add.tileSprite(0, 0, 2, 2, this.textureOf(SLOPES, CELL)).setOrigin(0);
    waves.setBlendMode(Phaser.BlendModes.OVERLAY).setAlpha(0.6);
    return ([across, down]) => {
      const { width, height } = this.scale;
      depths.setDisplaySize(width, height);
      if (waves.width !== width || waves.height !== height) waves.setSize(width, height);
      waves
        .setTileScale(this.tile / SLOPES.width)
        .setTilePosition(across * SLOPES.width, -down * SLOPES.width);
    };
  }

  private addGlints(): void {
    this.add.particles(0, 0, this.textureOf(GLINT, CELL * 2), {
      x: { onEmit: () => between(0, this.scale.width) },
      y: { onEmit: () => between(0, this.scale.height) },
      frequency: 150,
      lifespan: 1500,
      scale: { onEmit: () => (this.tile / 560) * between(0.15, 0.45) },
      alpha: { onEmit: () => 0, onUpdate: (_particle, _key, life) => Math.sin(life * Math.PI) ** 2 * 0.8 },
    });
  }
}
