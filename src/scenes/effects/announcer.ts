import { multiplierOf, pointsForLast } from '../../engine/match/score.ts';
import type { BoardId } from '../../engine/match/view.ts';
import type { Chart } from '../../engine/sea/chart.ts';
import type { CueOf } from '../../game/cues.ts';
import { nameOfShip, words } from '../../i18n/words.ts';
import { PALETTE } from '../art/art.ts';
import type { Point, StageScene } from '../stage-scene.ts';
import type { Geometry } from '../views/geometry.ts';
import { banner, callOut, type Line, LONGEST_HOLD_MS } from './lettering.ts';
import { after } from './particles.ts';

const { aqua, amber, flame, foam, gold, alarm, sonar } = PALETTE;

/** `margin` is the cells about the result that its effect fills. */
const STYLES = {
  water: { colour: aqua, height: 32, margin: 0.1, holdMs: 420 },
  hit: { colour: amber, height: 60, margin: 0.6, holdMs: 700 },
  sunk: { colour: flame, height: 70, margin: 0.35, holdMs: LONGEST_HOLD_MS },
} as const;

function pointsLine(chart: Chart): Line {
  const [points, run] = [pointsForLast(chart), multiplierOf(chart)];
  return { text: run > 1 ? `+${points / run} ×${run}` : `+${points}`, colour: gold, height: 38 };
}

/** The words over the boards. Only the latest news is on show, since two at once cannot be read. */
export class Announcer {
  private withdraw: (() => void) | undefined;
  /** When the latest hit or sinking will have been read. */
  private readAt = 0;

  constructor(
    private readonly scene: StageScene,
    /** The cell size of words, which should be legible over the small board too. */
    private readonly size: number,
    private readonly counter: Point | undefined,
  ) {}

  /** `scored` is the shooter's chart so far, if this answer earns points. */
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
      // The status names the viewer's own loss, since the small board has no room.
      ...(answer.result === 'sunk' && this.cellOn(on) === this.size
        ? [{ text: nameOfShip(cells.length).toLocaleUpperCase(), colour: foam, height: 32 }]
        : []),
      ...(points ? [pointsLine(scored)] : []),
    ];
    if (!isMiss) this.withdraw?.();
    const withdraw = callOut(this.scene, {
      lines,
      subject: on.around(cells, margin),
      board: on.frame,
      // A plume rises, so its word goes under it.
      side: isMiss ? 'below' : 'above',
      cell: this.cellOn(on),
      holdMs,
      counter: points ? this.counter : undefined,
    });
    if (isMiss) return;
    this.withdraw = withdraw;
    this.readAt = performance.now() + holdMs;
  }

  emptyEcho({ cell }: CueOf<'echo'>, on: Geometry): void {
    callOut(this.scene, {
      lines: [{ text: words.peek().weapons.nothing, colour: sonar, height: 40 }],
      subject: on.around([cell], -0.3),
      board: on.frame,
      side: 'above',
      cell: this.cellOn(on),
      holdMs: 520,
    });
  }

  /** It goes over the large board, whichever fleet it is about, and waits for the sinking that it follows. */
  lastShip(board: BoardId, over: Geometry): void {
    const { scene, readAt } = this;
    after(scene, readAt - performance.now(), () => {
      // Newer news has overtaken it.
      if (this.readAt !== readAt) return;
      this.withdraw = banner(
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
