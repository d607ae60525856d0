import type { Chart } from '../../engine/board/shot-chart.ts';
import { multiplierOf, pointsForLast } from '../../engine/match/score.ts';
import type { BoardId } from '../../engine/match/view.ts';
import type { CueOf } from '../../game/cues.ts';
import { nameOfShip } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import { PALETTE } from '../art/canvas-drawing.ts';
import type { BaseScene } from '../base-scene.ts';
import type { Geometry, Point } from '../views/geometry.ts';
import { banner, MAX_HOLD_MS, showLabel, type TextLine } from './floating-text.ts';
import { after } from './particles.ts';

const { aqua, amber, flame, foam, gold, alarm, sonar } = PALETTE;

/** `margin` is the space, in cells, that the label leaves around the shot for its effect. */
const STYLES = {
  water: { colour: aqua, height: 32, margin: 0.1, holdMs: 420 },
  hit: { colour: amber, height: 60, margin: 0.6, holdMs: 700 },
  sunk: { colour: flame, height: 70, margin: 0.35, holdMs: MAX_HOLD_MS },
} as const;

function pointsLine(chart: Chart): TextLine {
  const [points, run] = [pointsForLast(chart), multiplierOf(chart)];
  return { text: run > 1 ? `+${points / run} ×${run}` : `+${points}`, colour: gold, height: 38 };
}

/** The labels over the boards, such as "Hit". A new hit replaces the last, because two at once cannot be read. */
export class ResultLabels {
  private removeLabel: (() => void) | undefined;
  /** The time at which the label of the latest hit or sinking will have been read. */
  private readAt = 0;

  constructor(
    private readonly scene: BaseScene,
    /** The cell size that labels are scaled to, so that they are legible over the small board too. */
    private readonly size: number,
    private readonly counter: Point | undefined,
  ) {}

  /** `scored` is the shooter's chart so far. It is given only if this answer earns points. */
  result({ board, answer, isLast, isOneOfMany }: CueOf<'impact'>, on: Geometry, scored?: Chart): void {
    const { colour, height, margin, holdMs } = STYLES[answer.result];
    const isMiss = answer.result === 'water';
    if (isMiss && isOneOfMany) return;
    const cells = answer.result === 'sunk' ? answer.ship : [answer.cell];
    const points = scored && this.counter && !isMiss && !isLast && !this.scene.reducesMotion;
    const lines = [
      {
        text: words.peek().battle.calls[answer.result],
        colour: board === 'own' && !isMiss ? alarm : colour,
        height,
      },
      // The small board has no room for the ship's name. The status line names the viewer's lost ship instead.
      ...(answer.result === 'sunk' && this.cellOn(on) === this.size
        ? [{ text: nameOfShip(cells.length).toLocaleUpperCase(), colour: foam, height: 32 }]
        : []),
      ...(points ? [pointsLine(scored)] : []),
    ];
    if (!isMiss) this.removeLabel?.();
    const removeLabel = showLabel(this.scene, {
      lines,
      subject: on.around(cells, margin),
      board: on.frame,
      // A splash rises, so its label goes below it.
      side: isMiss ? 'below' : 'above',
      cell: this.cellOn(on),
      holdMs,
      counter: points ? this.counter : undefined,
    });
    if (isMiss) return;
    this.removeLabel = removeLabel;
    this.readAt = performance.now() + holdMs;
  }

  emptyEcho({ cell }: CueOf<'echo'>, on: Geometry): void {
    showLabel(this.scene, {
      lines: [{ text: words.peek().weapons.nothing, colour: sonar, height: 40 }],
      subject: on.around([cell], -0.3),
      board: on.frame,
      side: 'above',
      cell: this.cellOn(on),
      holdMs: 520,
    });
  }

  /** Shows the "last ship" banner over the large board, for either fleet, once the sinking's label has been read. */
  lastShip(board: BoardId, over: Geometry): void {
    const { scene, readAt } = this;
    after(scene, readAt - performance.now(), () => {
      // A newer label has appeared in the meantime.
      if (this.readAt !== readAt) return;
      this.removeLabel = banner(
        scene,
        over.frame,
        words.peek().battle.lastShip[board],
        board === 'own' ? alarm : amber,
      );
    });
  }

  private cellOn({ frame }: Geometry): number {
    return Math.round(Math.min(this.size, frame.width / 4.4));
  }
}
