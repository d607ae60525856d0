import type { Scenery } from '../../game/canvas/scenery.ts';
import { between, CELL, PALETTE } from '../art/canvas-drawing.ts';
import { streakArt } from '../art/effects.ts';
import { DROPLET } from '../art/water.ts';
import type { BaseScene } from '../base-scene.ts';

/** Snow or rain over the whole sea, under the boards. */
export function addWeather(scene: BaseScene, weather: NonNullable<Scenery['weather']>): void {
  const unit = (): number => Math.sqrt(scene.scale.width * scene.scale.height) / 500;
  const isSnow = weather === 'snow';
  const [across, down] = isSnow ? [-14, 34] : [-150, 560];
  scene.add.particles(0, 0, scene.textureOf(isSnow ? DROPLET : streakArt(PALETTE.foam), CELL * 2), {
    x: { onEmit: () => between(0, scene.scale.width * 1.1) },
    y: { onEmit: () => between(-0.1, 1) * scene.scale.height },
    frequency: (isSnow ? 70 : 14) / scene.quality.particles,
    lifespan: isSnow ? 3600 : 380,
    speedX: { onEmit: () => across * unit() * between(0.7, 1.3) },
    speedY: { onEmit: () => down * unit() * between(0.7, 1.3) },
    rotate: (Math.atan2(down, across) * 180) / Math.PI,
    scale: { onEmit: () => unit() * between(0.14, 0.34) },
    alpha: {
      onEmit: () => 0,
      onUpdate: (_particle, _key, life) => Math.sin(life * Math.PI) * (isSnow ? 0.8 : 0.45),
    },
  });
}
