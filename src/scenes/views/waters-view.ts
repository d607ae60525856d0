import type { BoardView } from '../../engine/match/view.ts';
import type { Cell } from '../../engine/sea/cells.ts';
import { cellsMarked, sunkShips } from '../../engine/sea/chart.ts';
import type { Rules } from '../../engine/sea/rules.ts';
import { berthOf, type Ship } from '../../engine/sea/ships.ts';
import type { StageScene } from '../stage-scene.ts';
import type { Geometry } from './geometry.ts';
import { drawGrid, drawLand } from './grid.ts';
import { HazeView } from './haze-view.ts';
import { destroy, Keyed } from './keyed.ts';
import { MarksView } from './marks-view.ts';
import { ScansView } from './scans-view.ts';
import { ShipView } from './ship-view.ts';

/** One board of a battle: grid, land, haze, ships, wrecks and marks. */
export class WatersView {
  private readonly haze: HazeView;
  private readonly marks: MarksView;
  private readonly scans: ScansView;
  private readonly ships = new Keyed<ShipView>(destroy);

  constructor(
    private readonly scene: StageScene,
    private readonly geometry: Geometry,
    rules: Rules,
    /** Any ship afloat here is one that was hidden, so it is outlined when it shows. */
    private readonly isHostile: boolean,
  ) {
    drawGrid(scene, geometry);
    drawLand(scene, geometry, rules);
    this.scans = new ScansView(scene, geometry);
    this.haze = new HazeView(scene, geometry);
    this.marks = new MarksView(scene, geometry);
    scene.everyFrame((seconds) => {
      for (const ship of this.ships.values()) ship.bob(seconds);
    });
  }

  draw({ chart, ships }: BoardView, ruledOut: readonly Cell[] = []): void {
    const wrecks = sunkShips(chart);
    const afloat = ships.filter((ship) => ship.some((cell) => chart.marks[cell] !== 'sunk'));
    this.haze.draw(
      ships.length > 0 ? [] : cellsMarked(chart, 'unknown').filter((cell) => !ruledOut.includes(cell)),
    );
    this.marks.draw(chart);
    this.scans.draw(chart);
    this.ships.sync([
      ...afloat.map((ship, order) => [`afloat ${ship}`, () => this.reveal(ship, order)] as const),
      ...wrecks.map((ship) => [`wreck ${ship}`, () => this.wreck(ship, ships.length === 0)] as const),
    ]);
  }

  private viewOf(ship: Ship): ShipView {
    return new ShipView(
      this.scene,
      this.geometry,
      berthOf(this.geometry.size, ship),
      this.isHostile ? undefined : this.scene.paint,
    );
  }

  private reveal(ship: Ship, order: number): ShipView {
    const view = this.viewOf(ship);
    if (this.isHostile) view.outline();
    view.surface(400 + order * 90);
    return view;
  }

  private wreck(ship: Ship, wasHidden: boolean): ShipView {
    const view = this.viewOf(ship);
    if (wasHidden) view.surface(0);
    view.sink();
    return view;
  }
}
