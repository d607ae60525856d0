import type Phaser from 'phaser';
import { BREAK_MS, SETTLED_MS } from '../../game/playback/pace.ts';
import type { Model } from '../../ui/ships/drawing.ts';
import { type Art, CELL } from '../art/canvas-drawing.ts';
import { breachOf, HALVES, type Half, halfArt, slickArt, wreckArt } from '../art/ships.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import { after } from '../effects/particles.ts';
import type { BerthSpot } from './geometry.ts';
import { ShipView } from './ship-view.ts';

/** The time from the break until the halves are furthest apart. */
const THROW_MS = 320;

/** A sunk ship: two halves in an oil slick. If the sinking is animated, the ship appears whole and then breaks. */
export class WreckView {
  private readonly body: Phaser.GameObjects.Container;
  private readonly whole: ShipView | undefined;

  constructor(
    private readonly scene: BaseScene,
    private readonly spot: BerthSpot,
    private readonly model: Model,
    { paint, wasHidden }: { readonly paint: string | undefined; readonly wasHidden: boolean },
  ) {
    const slick = this.part(slickArt(model));
    this.body = scene.add.container(spot.x, spot.y, [slick]).setDepth(DEPTH.ship).setAngle(spot.angle);
    const pieces = HALVES.map((half) => [half, this.addHalf(half)] as const);
    if (!scene.animatesChanges) return;

    this.body.setVisible(false);
    this.whole = new ShipView(scene, spot, model, paint);
    if (wasHidden) this.whole.fadeIn(0);
    after(scene, BREAK_MS, () => {
      this.whole?.destroy();
      // A replay may have been restarted in the meantime.
      if (!this.body.active) return;
      this.body.setVisible(true);
      scene.ease(
        slick.setAlpha(0).setScale(0.6),
        { alpha: 1, scale: 1 },
        { duration: 900, ease: 'Quad.Out' },
      );
      for (const [half, piece] of pieces) this.throwApart(half, piece, paint);
    });
  }

  destroy(): void {
    this.whole?.destroy();
    this.body.destroy();
  }

  /** The x of the break, which each half rotates around. */
  private get pivot(): number {
    return (breachOf(this.model) * this.spot.cell) / CELL;
  }

  private addHalf(half: Half): Phaser.GameObjects.Container {
    const { scene, model, pivot } = this;
    const { cell } = this.spot;
    const piece = scene.add.container(pivot + half * cell * 0.05, -cell * 0.06, [
      this.part(wreckArt(model, half)).setX(-pivot),
    ]);
    this.body.add(piece);
    return piece.setAngle((half * 13) / model.length ** 0.75).setScale(0.94);
  }

  /** Throws a half up and outward, still unburnt. It then chars and settles back into its final position. */
  private throwApart(half: Half, piece: Phaser.GameObjects.Container, paint: string | undefined): void {
    const { scene, pivot } = this;
    const { cell } = this.spot;
    const { x, y, angle, scale } = piece;
    const steel = this.part(halfArt(this.model, half, paint)).setX(-pivot);
    piece.add(steel).setPosition(pivot, 0).setAngle(0).setScale(1);
    scene.playOnce(steel, { alpha: 0, delay: THROW_MS, duration: 520 });
    const widest = { x: pivot + half * cell * 0.2, y: -cell * 0.22, angle: angle * 2.3, scale: 1.12 };
    const settling = { duration: SETTLED_MS - BREAK_MS - THROW_MS, ease: 'Sine.InOut' };
    scene.tweens.add({
      targets: piece,
      ...widest,
      duration: THROW_MS,
      ease: 'Cubic.Out',
      onComplete: () => scene.tweens.add({ targets: piece, x, y, angle, scale, ...settling }),
    });
  }

  private part(picture: Art): Phaser.GameObjects.Image {
    return this.scene.addImage(picture, { x: 0, y: 0, cell: this.spot.cell }, 0);
  }
}
