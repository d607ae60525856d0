import type Phaser from 'phaser';
import { type Cell, distanceBetween } from '../../engine/board/cells.ts';
import type { Chart, Mark } from '../../engine/board/shot-chart.ts';
import { BREAK_MS, SETTLED_MS } from '../../game/playback/pace.ts';
import { CLEAR_MARK, HIT_MARK, LATEST, pingArt, SUNK_MARK, WATER_MARK } from '../art/board.ts';
import type { Art } from '../art/canvas-drawing.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import { burn } from '../effects/explosions.ts';
import type { Geometry } from './geometry.ts';
import { destroy, KeyedViews } from './keyed-views.ts';

const MARK_ART: Record<Exclude<Mark, 'unknown' | 'land'>, Art> = {
  water: WATER_MARK,
  hit: HIT_MARK,
  sunk: SUNK_MARK,
  clear: CLEAR_MARK,
};

/** The rings, dots and crosses of a chart, the fires on its hits, and the brackets on its latest shot. */
export class MarksView {
  private readonly marks = new KeyedViews<Phaser.GameObjects.Image>(destroy);
  private readonly fires = new KeyedViews<{ destroy(): void }>(destroy);

  constructor(
    private readonly scene: BaseScene,
    private readonly geometry: Geometry,
  ) {}

  draw({ marks, answers, reports }: Chart): void {
    const { weapon, answers: ofLatest = [] } = reports.at(-1) ?? {};
    const latest =
      weapon?.type === 'radar'
        ? weapon.cell
        : (ofLatest.findLast(({ result }) => result === 'sunk') ?? ofLatest.at(-1))?.cell;
    const wanted = new Map<string, () => Phaser.GameObjects.Image>();
    const burning: Cell[] = [];
    marks.forEach((mark, cell) => {
      if (mark === 'unknown' || mark === 'land') return;
      const answer = answers.find((each) => each.cell === cell);
      const picture =
        answer?.result === 'water' && answer.distance ? pingArt(answer.distance) : MARK_ART[mark];
      wanted.set(`${picture.name} ${cell}`, () =>
        this.addMark(picture, cell, this.delayOf(mark, cell, latest ?? cell)),
      );
      if (mark === 'hit' && !this.scene.reducesMotion) burning.push(cell);
    });
    // Bracket every cell of the latest turn, but only the last cell of a torpedo's run.
    for (const { cell, result } of this.scene.marksLatestShot
      ? ofLatest.slice(weapon?.type === 'torpedo' ? -1 : 0)
      : [])
      wanted.set(`latest ${cell}`, () => this.addMark(LATEST, cell, result === 'sunk' ? SETTLED_MS : 400));
    this.marks.sync(wanted);
    this.fires.sync(
      burning.map((cell) => [String(cell), () => burn(this.scene, this.geometry.ofCell(cell))]),
    );
  }

  /** Each mark waits for its effect: for the splash to rise, the wreck to settle, or the wave to reach it. */
  private delayOf(mark: Mark, cell: Cell, shot: Cell): number {
    if (mark === 'clear') return BREAK_MS + 110 * distanceBetween(this.geometry.size, cell, shot);
    return mark === 'sunk' ? SETTLED_MS - 300 : 120;
  }

  private addMark(picture: Art, cell: Cell, delay: number): Phaser.GameObjects.Image {
    const spot = this.geometry.ofCell(cell);
    const mark = this.scene.addImage(picture, spot, DEPTH.mark).setScale(0);
    this.scene.ease(mark, { scale: 1 }, { delay, duration: 260, ease: 'Back.Out' });
    return mark;
  }
}
