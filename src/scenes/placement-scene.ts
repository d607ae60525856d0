import type Phaser from 'phaser';
import { cellsAround } from '../engine/board/cells.ts';
import { shipsOf } from '../engine/board/fleet-draft.ts';
import { type Berth, faultsAlong, positionsOf } from '../engine/board/ships.ts';
import type { Subjects } from '../game/canvas/scene-request.ts';
import type { Model } from '../ui/ships/drawing.ts';
import { modelAt } from '../ui/ships/fleet-models.ts';
import { BARRED_BERTH, BARRED_SIGN, FREE_BERTH, KEEP_CLEAR } from './art/board.ts';
import { type Art, PALETTE } from './art/canvas-drawing.ts';
import { BaseScene, DEPTH, type SceneData } from './base-scene.ts';
import { ripple } from './effects/particles.ts';
import { type BerthSpot, Geometry, type Spot } from './views/geometry.ts';
import { addRectangle, drawGrid, drawLand } from './views/grid.ts';
import { destroy, KeyedViews } from './views/keyed-views.ts';
import { ShipView } from './views/ship-view.ts';

type Subject = Subjects['placement'];

export class PlacementScene extends BaseScene<Subject> {
  protected build({ subject, frames }: SceneData<Subject>): void {
    if (!frames.own) return;
    const geometry = new Geometry(frames.own, subject.rules.size);
    const { frame } = geometry;
    addRectangle(this, PALETTE.aqua, frame, frame.width, frame.height).setAlpha(0.08);
    drawGrid(this, geometry);
    drawLand(this, geometry, subject.rules);
    this.drawShips(subject, geometry);
    this.drawZones(subject, geometry);
    this.onCue((cue) => {
      if (cue.type !== 'place' || this.reducesMotion) return;
      for (const position of cue.berths.flatMap(positionsOf)) {
        ripple(this, geometry.at(position), { colour: PALETTE.aqua, reach: 0.95, duration: 650, delay: 80 });
      }
    });
  }

  private drawShips({ rules, draft, ghost, held }: Subject, geometry: Geometry): void {
    const ships = new KeyedViews<ShipView>(destroy);
    this.everyFrame((seconds) => {
      for (const ship of ships.values()) ship.bob(seconds);
    });
    this.watch(() => {
      const shown = new Map<string, { slot: number; berth: Berth; scale: number; alpha: number }>();
      draft.value.forEach((berth, slot) => {
        const [scale, alpha] = [slot === held.value?.slot ? 1.07 : 1, slot === ghost.value?.slot ? 0.35 : 1];
        if (berth) shown.set(`ship ${slot}`, { slot, berth, scale, alpha });
      });
      if (ghost.value) shown.set(`ghost ${ghost.value.slot}`, { ...ghost.value, scale: 1.05, alpha: 0.85 });
      ships.sync(
        [...shown].map(([key, { slot, berth }]) => [
          key,
          () => this.addShip(geometry.ofBerth(berth), modelAt(rules.fleet, slot)),
        ]),
      );
      for (const [key, { berth, ...look }] of shown) ships.get(key)?.moveTo(geometry.ofBerth(berth), look);
    });
  }

  private addShip(spot: BerthSpot, model: Model): ShipView {
    const ship = new ShipView(this, spot, model, this.paint);
    ship.body.setScale(1.25);
    return ship;
  }

  /** Shades the cells next to placed ships, and shows which cells of the held ship are legal. */
  private drawZones({ rules, draft, ghost, held }: Subject, geometry: Geometry): void {
    const tiles = new KeyedViews<Phaser.GameObjects.Image>(destroy);
    this.watch(() => {
      const wanted = new Map<string, () => Phaser.GameObjects.Image>();
      const addTile = (picture: Art, spot: Spot, depth: number): void => {
        wanted.set(`${picture.name} ${spot.x} ${spot.y}`, () => this.addImage(picture, spot, depth));
      };
      const slot = ghost.value?.slot ?? held.value?.slot;
      const others = shipsOf(rules, draft.value, slot);
      for (const cell of rules.shipsMayTouch ? [] : cellsAround(rules.size, others.flat())) {
        addTile(KEEP_CLEAR, geometry.ofCell(cell), DEPTH.fog);
      }
      const berth = ghost.value?.berth ?? (slot === undefined ? null : draft.value[slot]);
      const faults = berth ? faultsAlong(rules, berth, others) : [];
      for (const [part, position] of (berth ? positionsOf(berth) : []).entries()) {
        addTile(faults.some(Boolean) ? BARRED_BERTH : FREE_BERTH, geometry.at(position), DEPTH.zone);
        if (faults[part]) addTile(BARRED_SIGN, geometry.at(position), DEPTH.aim);
      }
      tiles.sync(wanted);
    });
  }
}
