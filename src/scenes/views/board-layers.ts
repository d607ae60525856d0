import type { Rules } from '../../engine/board/rules.ts';
import { berthOf, type Ship } from '../../engine/board/ships.ts';
import { cellsMarked } from '../../engine/board/shot-chart.ts';
import type { BoardView } from '../../engine/match/view.ts';
import { type Aids, NO_AIDS } from '../../game/aids/aids.ts';
import type { Model } from '../../ui/ships/drawing.ts';
import { fleetModels } from '../../ui/ships/fleet-models.ts';
import type { BaseScene } from '../base-scene.ts';
import { FogView } from './fog-view.ts';
import type { BerthSpot, Geometry, Point } from './geometry.ts';
import { drawGrid, drawLand } from './grid.ts';
import { destroy, KeyedViews } from './keyed-views.ts';
import { MarksView } from './marks-view.ts';
import { ScansView } from './radar-scans-view.ts';
import { ShipView } from './ship-view.ts';
import { WreckView } from './wreck-view.ts';

type VisibleShip = Model & { readonly cells: Ship };

/** How many cells away a blast of power 1 still rocks a ship. */
const SWELL_REACH = 3;

/** One board of a battle: grid, land, fog, ships, wrecks and marks. */
export class BoardLayers {
  private readonly fog: FogView;
  private readonly marks: MarksView;
  private readonly scans: ScansView;
  private readonly afloat = new KeyedViews<ShipView>(destroy);
  private readonly wrecks = new KeyedViews<WreckView>(destroy);

  constructor(
    private readonly scene: BaseScene,
    readonly geometry: Geometry,
    rules: Rules,
    /** A ship afloat on the opponent's board was hidden until now, so it gets an outline when it appears. */
    private readonly isOpponents: boolean,
  ) {
    drawGrid(scene, geometry);
    drawLand(scene, geometry, rules);
    this.scans = new ScansView(scene, geometry);
    this.fog = new FogView(scene, geometry);
    this.marks = new MarksView(scene, geometry);
    scene.everyFrame((seconds) => {
      for (const ship of this.afloat.values()) ship.bob(seconds);
    });
  }

  /** The ships in view that can still fire. */
  get fleet(): ShipView[] {
    return [...this.afloat.values()];
  }

  /** The fog is removed while the odds are shown, because it would glare between their tiles. */
  draw(board: BoardView, { ruledOut, heat }: Aids = NO_AIDS): void {
    const { chart } = board;
    const isHidden = board.ships.length === 0 && !heat;
    this.fog.draw(isHidden ? cellsMarked(chart, 'unknown').filter((cell) => !ruledOut.includes(cell)) : []);
    this.marks.draw(chart);
    this.scans.draw(chart);
    const known = fleetModels(board, this.isOpponents).flatMap(({ cells, ...rest }) =>
      cells ? [{ ...rest, cells }] : [],
    );
    const [sunk, living] = [known.filter(({ isSunk }) => isSunk), known.filter(({ isSunk }) => !isSunk)];
    this.afloat.sync(living.map((ship, order) => [String(ship.cells), () => this.reveal(ship, order)]));
    this.wrecks.sync(sunk.map((ship) => [String(ship.cells), () => this.wreck(ship)]));
    for (const { cells } of living) {
      const fromStern = berthOf(this.geometry.size, cells).vertical ? cells.toReversed() : cells;
      const hits = fromStern.flatMap((cell, part) => (chart.marks[cell] === 'hit' ? [part] : []));
      this.afloat.get(String(cells))?.showDamage(hits);
    }
  }

  /** A blast pushes the fog back, and its wave rocks the ships that it reaches. */
  disturb(at: Point, power: number): void {
    this.fog.blow(at, power);
    for (const ship of this.afloat.values()) {
      const cells = Math.hypot(ship.body.x - at.x, ship.body.y - at.y) / this.geometry.cell;
      const force = 1 - cells / (SWELL_REACH * power);
      if (force > 0) ship.rock(force, cells * 90);
    }
  }

  private get paint(): string | undefined {
    return this.isOpponents ? undefined : this.scene.paint;
  }

  private spotOf(cells: Ship): BerthSpot {
    return this.geometry.ofBerth(berthOf(this.geometry.size, cells));
  }

  private reveal(ship: VisibleShip, order: number): ShipView {
    const view = new ShipView(this.scene, this.spotOf(ship.cells), ship, this.paint);
    if (this.isOpponents) view.outline();
    view.fadeIn(400 + order * 90);
    return view;
  }

  private wreck(ship: VisibleShip): WreckView {
    const { scene, paint, isOpponents } = this;
    return new WreckView(scene, this.spotOf(ship.cells), ship, { paint, wasHidden: isOpponents });
  }
}
