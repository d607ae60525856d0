import { range } from '../../engine/board/cells.ts';
import type { CelebrationLevel } from '../../game/results/celebration.ts';
import { between, PALETTE } from '../art/canvas-drawing.ts';
import { confettiArt, RAYS, streakArt } from '../art/effects.ts';
import { glowArt } from '../art/explosions.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { Point, Spot } from '../views/geometry.ts';
import { after, burst, FACE_FORWARD, inCells } from './particles.ts';

const { aqua, amber, foam, gold, sonar } = PALETTE;

const SPARK_MS = 1200;
const DISPLAYS = {
  modest: { rockets: 3, gapMs: 520, colours: [aqua, foam] },
  proud: { rockets: 8, gapMs: 400, colours: [aqua, amber, sonar] },
  grand: { rockets: 16, gapMs: 300, colours: [gold, foam, amber] },
} as const;

export function sparkle(scene: BaseScene, spot: Spot, colour: string, count: number): void {
  burst(scene, spot, streakArt(colour), count, {
    ...FACE_FORWARD,
    speed: inCells(spot, 0.7, 1.7),
    gravityY: spot.cell * 0.9,
    lifespan: { min: 600, max: SPARK_MS },
    scale: { start: 0.15, end: 0.8, ease: 'Cubic.Out' },
    alpha: { start: 1, end: 0, ease: 'Quad.In' },
  });
}

function rocket(scene: BaseScene, spot: Spot, colour: string): void {
  const glow = scene.addImage(glowArt(colour), spot, DEPTH.swell).setScale(1.8).setAlpha(0.6);
  scene.playOnce(glow, { alpha: 0, duration: 600 });
  sparkle(scene, spot, colour, 48);
}

function confetti(scene: BaseScene, cell: number, colour: string): void {
  const { width, height } = scene.scale;
  burst(scene, { x: 0, y: 0, cell }, confettiArt(colour), 45, {
    x: { min: 0, max: width },
    y: { min: -height * 0.9, max: 0 },
    speedX: { min: -cell * 0.3, max: cell * 0.3 },
    speedY: { min: height * 0.25, max: height * 0.4 },
    lifespan: 5200,
    rotate: { onEmit: () => between(0, 360), onUpdate: (_particle, _key, _life, angle) => angle + 5 },
    alpha: { start: 1, end: 0, ease: 'Expo.In' },
  });
}

/** A bigger win gets longer fireworks. The biggest also gets rays behind `focus`, even with reduced motion. */
export function celebrate(scene: BaseScene, celebration: CelebrationLevel, focus: Point): void {
  const { width, height } = scene.scale;
  const cell = Math.round(Math.min(width, height) / 5);
  if (celebration === 'grand') {
    const rays = scene.addImage(RAYS, { ...focus, cell: cell * 2 }, DEPTH.swell).setScale(3.2);
    scene.everyFrame((seconds) => rays.setRotation(seconds * 0.12));
  }
  if (scene.reducesMotion) return;
  const { rockets, gapMs, colours } = DISPLAYS[celebration];
  for (const order of range(rockets)) {
    const x = width * (order % 2 ? between(0.68, 0.92) : between(0.08, 0.32));
    const spot = { x, y: height * between(0.08, 0.4), cell };
    after(scene, order * gapMs, () => rocket(scene, spot, colours[order % colours.length] ?? aqua));
  }
  // Particles do not keep an idle game loop awake, so run an empty tween until the last sparks are gone.
  after(scene, rockets * gapMs + SPARK_MS, () => undefined);
  if (celebration === 'grand') for (const colour of [gold, foam]) confetti(scene, cell, colour);
}
