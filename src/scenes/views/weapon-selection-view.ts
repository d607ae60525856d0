import type Phaser from 'phaser';
import type { Cell } from '../../engine/board/cells.ts';
import type { WeaponSelection } from '../../game/battle/weapon-selection.ts';
import type { Art } from '../art/canvas-drawing.ts';
import { PICKED, TARGETED, TORPEDO } from '../art/weapons.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { Geometry } from './geometry.ts';
import { destroy, KeyedViews } from './keyed-views.ts';

/** Marks the cells that the selected weapon would cover, those picked for a salvo, and those of a pending shot. */
export class WeaponSelectionView {
  private readonly parts = new KeyedViews<Phaser.GameObjects.Image>(destroy);

  constructor(
    private readonly scene: BaseScene,
    private readonly geometry: Geometry,
  ) {}

  draw({ weapon, axis, footprint, picks, sent }: WeaponSelection): void {
    const tube = weapon.value === 'torpedo' ? footprint.value.slice(0, 1) : [];
    this.parts.sync([
      ...footprint.value.map((cell) => this.part(TARGETED, cell)),
      ...tube.map((cell) => this.part(TORPEDO, cell, axis.value === 'row' ? 0 : 90)),
      ...[...new Set([...(weapon.value ? [] : picks.value), ...sent.value])].map((cell) =>
        this.part(PICKED, cell),
      ),
    ]);
  }

  private part(picture: Art, cell: Cell, angle = 0): readonly [string, () => Phaser.GameObjects.Image] {
    const { scene, geometry } = this;
    const make = (): Phaser.GameObjects.Image => {
      const image = scene.addImage(
        picture,
        geometry.ofCell(cell),
        picture === TORPEDO ? DEPTH.effect : DEPTH.fire,
      );
      scene.ease(image.setAngle(angle).setScale(1.3), { scale: 1 }, { duration: 130, ease: 'Cubic.Out' });
      return image;
    };
    return [`${picture.name} ${cell} ${angle}`, make];
  }
}
