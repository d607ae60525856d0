import type Phaser from 'phaser';
import { edgeLightArt } from '../art/board.ts';
import { DEPTH, type StageScene } from '../stage-scene.ts';
import type { Geometry } from './geometry.ts';

/** A light along the inside of a board's edge: it shows which board is under fire. */
export class EdgeLight {
  private readonly light: Phaser.GameObjects.Container;

  constructor(
    private readonly scene: StageScene,
    { cell, centre, frame }: Geometry,
    colour: string,
  ) {
    const sides = [0, 1, 2, 3].map((quarter) => {
      const turn = (quarter * Math.PI) / 2;
      const at = { x: (Math.sin(turn) * frame.width) / 2, y: (-Math.cos(turn) * frame.width) / 2 };
      const side = scene.picture(edgeLightArt(colour), cell, at, 0).setOrigin(0.5, 0).setRotation(turn);
      return side.setDisplaySize(frame.width, side.height);
    });
    this.light = scene.add.container(centre.x, centre.y, sides).setDepth(DEPTH.zone).setAlpha(0);
  }

  switch(isOn: boolean): void {
    this.scene.ease(this.light, { alpha: isOn ? 0.85 : 0 }, { duration: 220 });
  }
}
