import { multiplierOf, pointsForLast } from '../../engine/match/score.ts';
import type { BoardId, MatchView } from '../../engine/match/view.ts';
import { nameOfShip, words } from '../../i18n/words.ts';
import type { Cue } from '../../play/cues.ts';
import { between, PALETTE } from '../art/art.ts';
import type { Point, StageScene } from '../stage-scene.ts';
import type { Boards } from '../views/boards.ts';
import type { Geometry } from '../views/geometry.ts';
import { explosion, founder } from './fire.ts';
import { flyPoints, popWord } from './lettering.ts';
import { sweep } from './ping.ts';
import { lob } from './shell.ts';
import { splash } from './splash.ts';

const SLOW_MOTION = 0.5;
const WORD_STYLES = {
  water: { colour: PALETTE.aqua, height: 30 },
  hit: { colour: PALETTE.amber, height: 52 },
  sunk: { colour: PALETTE.flame, height: 64 },
} as const;

/** Turns the launch and the impact of each shot into their effects. */
export class Gunnery {
  private endFlight: (() => void) | undefined;

  constructor(
    private readonly scene: StageScene,
    private readonly boards: Boards,
    /** The cell size of words and shells, which should be legible over the small board too. */
    private readonly size: number,
    private readonly counter?: Point,
  ) {}

  launch({ board, cell, ms }: Extract<Cue, { type: 'launch' }>, view?: MatchView): void {
    const target = this.boards[board];
    if (!target || this.scene.isStill) return;
    this.endFlight = lob(
      this.scene,
      this.gunFor(board, target, view?.own),
      target.ofCell(cell),
      this.size,
      ms,
    );
  }

  impact({ board, answer, isLast }: Extract<Cue, { type: 'impact' }>, view?: MatchView): void {
    const { scene, size } = this;
    const target = this.boards[board];
    this.endFlight?.();
    this.endFlight = undefined;
    if (!target) return;
    const spot = target.ofCell(answer.cell);
    const { colour, height } = WORD_STYLES[answer.result];
    const isMiss = answer.result === 'water';
    // Below a plume, and above a blast or the whole of a sinking ship, so that the word hides neither.
    const top = target.ofCell(answer.result === 'sunk' ? Math.min(...answer.ship) : answer.cell).y;
    const y = isMiss ? spot.y + spot.cell * 0.5 + size * 0.14 : top - spot.cell * 0.6 - size * 0.3;
    popWord(scene, { ...spot, y, cell: size }, words.peek().battle.calls[answer.result], colour, height);
    if (answer.result === 'sunk') {
      const keel = target.ofCell(Math.max(...answer.ship)).y + spot.cell * 0.5 + size * 0.2;
      // Under the last row lie the page's buttons, so there the name goes above the word.
      const isOnBoard = keel < target.frame.y + target.frame.height;
      const name = nameOfShip(answer.ship.length).toLocaleUpperCase();
      popWord(
        scene,
        { ...spot, y: isOnBoard ? keel : y - size * 0.56, cell: size },
        name,
        PALETTE.amber,
        34,
        WORD_STYLES.sunk.height,
      );
    }
    if (scene.isStill) return;
    if (isMiss) {
      splash(scene, spot);
      if (answer.distance) sweep(scene, target, { cell: answer.cell, distance: answer.distance });
      return;
    }

    if (isLast) scene.tweens.timeScale = SLOW_MOTION;
    const power = answer.result === 'sunk' ? 1.25 : 1;
    explosion(scene, spot, board === 'own' ? power * 1.3 : power);
    scene.cameras.main.shake(180 * power, (size * 0.07 * power) / scene.scale.width);
    if (answer.result === 'sunk')
      founder(
        scene,
        answer.ship.map((cell) => target.ofCell(cell)),
        spot,
      );
    if (board === 'enemy' && view && this.counter) {
      const { answers } = view.enemy.chart;
      const run = multiplierOf(answers);
      const text = run > 1 ? `+${pointsForLast(answers) / run} ×${run}` : `+${pointsForLast(answers)}`;
      flyPoints(scene, { ...spot, y: spot.y + spot.cell * 0.3, cell: size }, this.counter, text);
    }
  }

  /** The viewer fires from a ship afloat. The enemy fires from anywhere in its waters, which tells nothing. */
  private gunFor(board: BoardId, target: Geometry, own: MatchView['own'] | undefined): Point {
    const home = this.boards[board === 'own' ? 'enemy' : 'own'];
    if (!home) return { x: target.centre.x, y: this.scene.scale.height };
    const guns =
      board === 'enemy' && own ? own.ships.flat().filter((cell) => own.chart.marks[cell] === 'unknown') : [];
    const gun = guns[Math.floor(between(0, guns.length))];
    if (gun !== undefined) return home.ofCell(gun);
    const spread = home.frame.width * 0.3;
    return { x: home.centre.x + between(-spread, spread), y: home.centre.y + between(-spread, spread) };
  }
}
