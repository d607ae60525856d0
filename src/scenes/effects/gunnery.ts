import type Phaser from 'phaser';
import { multiplierOf, pointsForLast } from '../../engine/match/score.ts';
import type { BoardId, MatchView } from '../../engine/match/view.ts';
import type { Cell } from '../../engine/sea/cells.ts';
import { nameOfShip, words } from '../../i18n/words.ts';
import type { Cue, CueOf } from '../../play/cues.ts';
import { between, PALETTE } from '../art/art.ts';
import type { Point, StageScene } from '../stage-scene.ts';
import type { Boards } from '../views/boards.ts';
import type { Geometry } from '../views/geometry.ts';
import { explosion, founder } from './fire.ts';
import { flyPoints, popWord } from './lettering.ts';
import { spreadPing } from './ping.ts';
import { blips, sweep } from './radar.ts';
import { lob } from './shell.ts';
import { splash } from './splash.ts';
import { runInto } from './torpedo.ts';

const SLOW_MOTION = 0.5;
const WORD_STYLES = {
  water: { colour: PALETTE.aqua, height: 30 },
  hit: { colour: PALETTE.amber, height: 52 },
  sunk: { colour: PALETTE.flame, height: 64 },
} as const;

/** Turns the moments of each attack into their effects. */
export class Gunnery {
  /** By the cell that it is bound for, what ends each thing that is on its way. */
  private readonly flights = new Map<Cell, () => void>();
  /** The torpedo or the scope in view. */
  private endWeapon: (() => void) | undefined;
  private lastHitWord: Phaser.GameObjects.Image | undefined;

  constructor(
    private readonly scene: StageScene,
    private readonly boards: Boards,
    /** The cell size of words and shells, which should be legible over the small board too. */
    private readonly size: number,
    private readonly counter?: Point,
  ) {}

  /** `view` is missing in a film, which has no guns and no score. */
  show(cue: Cue, view?: MatchView): void {
    const target = 'board' in cue && this.boards[cue.board];
    if (!target) return;
    this.endWeapon?.();
    this.endWeapon = undefined;
    if (cue.type === 'impact') this.impact(cue, target, view);
    else if (cue.type === 'echo') this.echo(cue, target);
    else if (this.scene.isStill) return;
    else if (cue.type === 'launch') this.launch(cue, target, view);
    else if (cue.type === 'sweep') this.endWeapon = sweep(this.scene, target.ofCell(cue.cell), cue.ms);
    else if (cue.type === 'wake')
      this.endWeapon = runInto(this.scene, target.ofCell(cue.cell), cue.axis, cue.ms);
  }

  /** A salvo comes from all over the fleet, and a barrage from one gun, in a higher arc. */
  private launch(
    { board, cells, ms, gap, isBarrage }: CueOf<'launch'>,
    target: Geometry,
    view?: MatchView,
  ): void {
    const mortar = isBarrage ? this.gunFor(board, target, view?.own) : undefined;
    for (const [order, cell] of cells.entries()) {
      const flight = { duration: ms, delay: order * gap, loft: isBarrage ? 2 : 1 };
      this.flights.set(
        cell,
        lob(
          this.scene,
          mortar ?? this.gunFor(board, target, view?.own),
          target.ofCell(cell),
          this.size,
          flight,
        ),
      );
    }
  }

  private echo({ cell, count }: CueOf<'echo'>, target: Geometry): void {
    const spot = target.ofCell(cell);
    if (count === 0)
      popWord(this.scene, { ...spot, cell: this.size }, words.peek().weapons.nothing, PALETTE.sonar, 40);
    else if (!this.scene.isStill) blips(this.scene, spot, count);
  }

  private impact(
    { board, answer, isLast, isOneOfMany }: CueOf<'impact'>,
    target: Geometry,
    view?: MatchView,
  ): void {
    const { scene, size } = this;
    this.flights.get(answer.cell)?.();
    this.flights.delete(answer.cell);
    const spot = target.ofCell(answer.cell);
    const { colour, height } = WORD_STYLES[answer.result];
    const isMiss = answer.result === 'water';
    // Below a plume, and above a blast or the whole of a sinking ship, so that the word hides neither.
    const top = target.ofCell(answer.result === 'sunk' ? Math.min(...answer.ship) : answer.cell).y;
    const y = isMiss ? spot.y + spot.cell * 0.5 + size * 0.14 : top - spot.cell * 0.6 - size * 0.3;
    // In a drum roll, only the words that matter can be read, and only one hit's at a time.
    if (!isMiss) this.lastHitWord?.setVisible(false);
    if (!isMiss || !isOneOfMany) {
      const call = words.peek().battle.calls[answer.result];
      const word = popWord(scene, { ...spot, y, cell: size }, call, colour, height);
      if (answer.result === 'hit') this.lastHitWord = word;
    }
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
      if (answer.distance) spreadPing(scene, target, { cell: answer.cell, distance: answer.distance });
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
