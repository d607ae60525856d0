import type Phaser from 'phaser';
import type { Rect } from '../../game/canvas/scene-request.ts';
import { edgeLightArt } from '../art/board.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import { centreOf } from './geometry.ts';

/** A glow along the inside of a frame, which shows what is under fire. `cell` sets the width of the glow. */
export class BoardEdgeGlow {
  private readonly light: Phaser.GameObjects.Container;

  constructor(
    private readonly scene: BaseScene,
    frame: Rect,
    cell: number,
    colour: string,
  ) {
    const sides = [0, 1, 2, 3].map((quarter) => {
      const turn = (quarter * Math.PI) / 2;
      const at = { x: (Math.sin(turn) * frame.width) / 2, y: (-Math.cos(turn) * frame.height) / 2 };
      const side = scene
        .addImage(edgeLightArt(colour), { ...at, cell }, 0)
        .setOrigin(0.5, 0)
        .setRotation(turn);
      return side.setDisplaySize(quarter % 2 ? frame.height : frame.width, side.height);
    });
    const { x, y } = centreOf(frame);
    this.light = scene.add.container(x, y, sides).setDepth(DEPTH.zone).setAlpha(0);
  }

  switch(isOn: boolean): void {
    this.scene.ease(this.light, { alpha: isOn ? 0.85 : 0 }, { duration: 220 });
  }

  flare(): void {
    this.scene.ease(this.light.setAlpha(1), { alpha: 0 }, { duration: 900, ease: 'Cubic.In' });
  }
}
