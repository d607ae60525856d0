import type Phaser from 'phaser';
import type { LedBoardView } from '../../engine/led/led-board.ts';
import { range } from '../../engine/sea/cells.ts';
import { LED_PITCH, MATRIX } from '../../game/board/led-parts.ts';
import { PALETTE } from '../art/art.ts';
import { DEPTH, type Point } from '../stage-scene.ts';
import { Keyed } from '../views/keyed.ts';
import type { Bench } from './bench.ts';
import { type Current, currentsFor } from './currents.ts';
import { currentArt, outlineArt } from './led-art.ts';
import { ledAt, type Path } from './wiring.ts';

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

/** The Inside view: dots of current that move along the wiring, and a frame around the row that is switched on. */
export class InsideView {
  private readonly flows: Keyed<Flow>;
  private readonly frame: Phaser.GameObjects.Image;
  private seconds = 0;

  constructor(private readonly bench: Bench) {
    const { scene } = bench;
    const outline = outlineArt(MATRIX.width + 36, LED_PITCH, PALETTE.white, false);
    this.frame = bench.put(outline, { x: 0, y: 0 }, DEPTH.zone);
    this.flows = new Keyed(({ group }) => {
      scene.tweens.killTweensOf(group);
      if (scene.animatesChanges) scene.playOnce(group, { alpha: 0, duration: 300 });
      else group.destroy();
    });
    scene.everyFrame((seconds) => {
      this.seconds = seconds;
      this.moveBeads();
    });
  }

  /** A null `view` hides everything. A null `litRow` shows the currents of all rows at once. */
  draw(view: LedBoardView | null, litRow: number | null): void {
    const rows = litRow === null ? range(view?.chart.rules.size ?? 0).map((index) => index + 1) : [litRow];
    const currents = view ? rows.flatMap((row) => currentsFor(view, row)) : [];
    this.flows.sync(currents.map((current) => [current.name, () => this.start(current)]));
    const { x, y } = ledAt(litRow ?? 1, 3);
    this.frame
      .setVisible(view !== null && litRow !== null)
      .copyPosition(this.bench.toCanvas({ x: x - 17, y }));
    this.moveBeads();
  }

  private moveBeads(): void {
    for (const { path, beads } of this.flows.values()) {
      beads.forEach((bead, index) => {
        const at = pointAlong(path, index * SPACING + ((this.seconds * UNITS_A_SECOND) % SPACING));
        bead.setVisible(at !== null);
        if (at) bead.copyPosition(this.bench.toCanvas(at));
      });
    }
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
