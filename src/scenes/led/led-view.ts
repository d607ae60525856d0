import type Phaser from 'phaser';
import type { Light } from '../../engine/led/led-board.ts';
import { DEPTH } from '../base-scene.ts';
import type { Point } from '../views/geometry.ts';
import { litArt, spillArt } from './led-art.ts';
import type { PcbLayer } from './pcb-layer.ts';

export class LedView {
  private light: Light = 'off';
  private isPowered = true;
  private parts: Phaser.GameObjects.Image[] = [];

  constructor(
    private readonly pcb: PcbLayer,
    private readonly at: Point,
    private readonly isShaped: boolean,
  ) {}

  show(light: Light): void {
    if (light === this.light) return;
    this.light = light;
    for (const part of this.parts) part.destroy();
    this.parts = [];
    if (light === 'off') return;
    const spill = this.pcb.put(spillArt(light), this.at, DEPTH.zone).setScale(1.7);
    this.parts = [spill, this.pcb.put(litArt(light, this.isShaped), this.at, DEPTH.mark)];
    for (const part of this.parts) part.setAlpha(Number(this.isPowered));
    this.pcb.scene.ease(spill, { scale: 1 }, { duration: 380, ease: 'Cubic.Out' });
  }

  /** Sets whether the LED's row is switched on. An unpowered LED gets its colour back when the row is on again. */
  power(isPowered: boolean, fadeMs: number): void {
    if (isPowered === this.isPowered) return;
    this.isPowered = isPowered;
    for (const part of this.parts)
      this.pcb.scene.ease(part, { alpha: Number(isPowered), scale: 1 }, { duration: fadeMs });
  }
}
