import type Phaser from 'phaser';
import type { LedBoardView } from '../../engine/led/led-board.ts';
import { positionOf } from '../../engine/sea/cells.ts';
import { PALETTE } from '../art/art.ts';
import { DEPTH, type Point } from '../stage-scene.ts';
import { Keyed } from '../views/keyed.ts';
import type { Bench } from './bench.ts';
import { currentArt } from './led-art.ts';
import { type Current, currentsFor } from './scan.ts';
import type { Path } from './wiring.ts';

const SECONDS_A_ROW = 1.4;
const SPACING = 9;
const UNITS_A_SECOND = 26;
const COLOURS = { red: '255,80,60', blue: '80,160,255', drive: PALETTE.amber } as const;

function pointAlong(path: Path, distance: number): Point | null {
  let left = distance;
  for (const [index, [x, y]] of path.entries()) {
    const [nextX, nextY] = path[index + 1] ?? [x, y];
    const length = Math.hypot(nextX - x, nextY - y);
    if (left < length) return { x: x + ((nextX - x) * left) / length, y: y + ((nextY - y) * left) / length };
    left -= length;
  }
  return null;
}

interface Flow {
  readonly path: Path;
  readonly beads: readonly Phaser.GameObjects.Image[];
  readonly group: Phaser.GameObjects.Container;
}

/** The row scan in slow motion: beads of current along the real wiring. Rows cross-fade and LEDs stay lit. */
export class InsideView {
  private readonly flows: Keyed<Flow>;
  private view: LedBoardView | null = null;
  private seconds = 0;

  constructor(private readonly bench: Bench) {
    const { scene } = bench;
    this.flows = new Keyed(({ group }) => {
      scene.tweens.killTweensOf(group);
      if (scene.animatesChanges) scene.playOnce(group, { alpha: 0, duration: 300 });
      else group.destroy();
    });
    scene.everyFrame((seconds) => {
      this.seconds = seconds;
      if (this.view) this.draw(this.view);
    });
  }

  /** Null closes the view. */
  draw(view: LedBoardView | null): void {
    this.view = view;
    const currents = view ? currentsFor(view, this.scannedRow(view)) : [];
    this.flows.sync(currents.map((current) => [current.name, () => this.start(current)]));
    for (const { path, beads } of this.flows.values()) {
      beads.forEach((bead, index) => {
        const at = pointAlong(path, index * SPACING + ((this.seconds * UNITS_A_SECOND) % SPACING));
        bead.setVisible(at !== null);
        if (at) bead.copyPosition(this.bench.toCanvas(at));
      });
    }
  }

  /** With reduced motion the scan rests on the row that was last chosen. */
  private scannedRow({ row, chart }: LedBoardView): number {
    const { size } = chart.rules;
    if (!this.bench.scene.isStill) return (Math.floor(this.seconds / SECONDS_A_ROW) % size) + 1;
    return row ?? positionOf(size, chart.answers.at(-1)?.cell ?? 0).row;
  }

  private start({ path, kind }: Current): Flow {
    const { bench } = this;
    const beads: Phaser.GameObjects.Image[] = [];
    while (pointAlong(path, beads.length * SPACING))
      beads.push(bench.put(currentArt(COLOURS[kind]), { x: 0, y: 0 }, 0));
    const group = bench.scene.add.container(0, 0, beads).setDepth(DEPTH.ship).setAlpha(0);
    bench.scene.ease(group, { alpha: 1 }, { duration: 300 });
    return { path, beads, group };
  }
}
