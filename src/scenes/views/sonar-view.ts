import type Phaser from 'phaser';
import { allCells, type Cell, distanceBetween } from '../../engine/sea/cells.ts';
import { type Chart, distanceAt } from '../../engine/sea/chart.ts';
import { SONAR_CELL } from '../art/board.ts';
import { DEPTH, type StageScene } from '../stage-scene.ts';
import type { Geometry } from './geometry.ts';
import { destroy, Keyed } from './keyed.ts';

const STEP_MS = 85;

/** The ring of one sonar number: the cells at just that distance, one of which holds a ship. */
export class SonarView {
  private readonly ring = new Keyed<Phaser.GameObjects.Image>(destroy);
  private answered = -1;
  private centre: Cell | undefined;

  constructor(
    private readonly scene: StageScene,
    private readonly geometry: Geometry,
  ) {}

  /** Shows the ring of the latest shot, until the player points at another number. */
  draw(chart: Chart, pointed: Cell | null): void {
    const { answers } = chart;
    const isFresh = answers.length !== this.answered;
    this.answered = answers.length;
    if (isFresh) this.centre = answers.at(-1)?.cell;
    else if (pointed !== null && distanceAt(chart, pointed)) this.centre = pointed;

    const { centre } = this;
    const distance = distanceAt(chart, centre);
    if (centre === undefined || !distance) {
      this.ring.sync([]);
      return;
    }
    const spreads = isFresh && this.scene.animatesChanges;
    for (let step = 1; spreads && step < distance; step++) {
      for (const cell of this.cellsAt(centre, step)) {
        const alpha = { from: 0, to: 0.7 };
        this.scene.playOnce(this.light(cell).setAlpha(0), {
          alpha,
          yoyo: true,
          delay: (step - 1) * STEP_MS,
          duration: 130,
        });
      }
    }
    const delay = spreads ? (distance - 1) * STEP_MS : 0;
    this.ring.sync(
      this.cellsAt(centre, distance).map((cell) => [`${centre} ${cell}`, () => this.arrive(cell, delay)]),
    );
  }

  private cellsAt(centre: Cell, distance: number): Cell[] {
    const { size } = this.geometry;
    return allCells(size).filter((cell) => distanceBetween(size, centre, cell) === distance);
  }

  private light(cell: Cell): Phaser.GameObjects.Image {
    return this.scene.picture(SONAR_CELL, this.geometry.cell, this.geometry.ofCell(cell), DEPTH.zone);
  }

  private arrive(cell: Cell, delay: number): Phaser.GameObjects.Image {
    const light = this.light(cell).setAlpha(0).setScale(0.7);
    this.scene.ease(light, { alpha: 1, scale: 1 }, { delay, duration: 220, ease: 'Back.Out' });
    return light;
  }
}
