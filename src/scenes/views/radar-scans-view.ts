import type Phaser from 'phaser';
import { positionOf } from '../../engine/board/cells.ts';
import { type Scan, scansOf } from '../../engine/board/deductions.ts';
import type { Chart } from '../../engine/board/shot-chart.ts';
import { required } from '../../engine/result.ts';
import { SCAN_COLOURS, scanCountArt, scanOutlineArt } from '../art/weapons.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { Geometry } from './geometry.ts';
import { KeyedViews } from './keyed-views.ts';

const EXPLAINED_ALPHA = { outline: 0.25, count: 0.5 };

interface ScanView {
  readonly outline: Phaser.GameObjects.Image;
  readonly count: Phaser.GameObjects.Image;
}

/** Each radar's outline and count. Both dim once every ship cell that the radar counted has been found. */
export class ScansView {
  private readonly scans = new KeyedViews<ScanView>(({ outline, count }) => {
    outline.destroy();
    count.destroy();
  });

  constructor(
    private readonly scene: BaseScene,
    private readonly geometry: Geometry,
  ) {}

  draw(chart: Chart): void {
    const scans = scansOf(chart);
    const keyOf = (scan: Scan, order: number): string => `${order} ${scan.cell} ${scan.count}`;
    this.scans.sync(scans.map((scan, order) => [keyOf(scan, order), () => this.addScan(scan, order)]));
    for (const [order, scan] of scans.entries()) {
      const view = required(this.scans.get(keyOf(scan, order)), 'view of a scan');
      for (const part of ['outline', 'count'] as const)
        this.scene.ease(
          view[part],
          { alpha: scan.unfound > 0 ? 1 : EXPLAINED_ALPHA[part], scale: 1 },
          { duration: 260, ease: 'Back.Out' },
        );
    }
  }

  private addScan({ area, count }: Scan, order: number): ScanView {
    const { scene, geometry } = this;
    const { cell, size, frame } = geometry;
    const [first, last] = [positionOf(size, Math.min(...area)), positionOf(size, Math.max(...area))];
    const [columns, rows] = [last.col - first.col + 1, last.row - first.row + 1];
    const centre = geometry.at({ row: (first.row + last.row) / 2, col: (first.col + last.col) / 2 });
    const turn = order % SCAN_COLOURS.length;
    const colour = required(SCAN_COLOURS[turn], 'colour');
    const outline = scene.addImage(scanOutlineArt(columns, rows, colour, 3 + turn * 4), centre, DEPTH.zone);
    // Put the count on a corner of the outline, where it hides no mark. Keep it legible on the small board.
    const scale = Math.round(Math.max(cell, Math.min(cell * 1.5, scene.scale.width / 13)));
    const [across, down] = [turn === 1 ? 1 : -1, turn === 2 ? 1 : -1];
    const inside = (at: number, from: number): number =>
      Math.max(from + scale * 0.2, Math.min(from + frame.width - scale * 0.2, at));
    const corner = {
      x: inside(centre.x + across * cell * (columns / 2 - 0.1), frame.x),
      y: inside(centre.y + down * cell * (rows / 2 - 0.1), frame.y),
    };
    return {
      outline: outline.setAlpha(0).setScale(1.1),
      count: scene
        .addImage(scanCountArt(count, colour), { ...corner, cell: scale }, DEPTH.aim)
        .setAlpha(0)
        .setScale(2.2),
    };
  }
}
