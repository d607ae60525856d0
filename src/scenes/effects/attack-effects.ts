import type { Cell } from '../../engine/board/cells.ts';
import type { BoardId, MatchView } from '../../engine/match/view.ts';
import type { Cue, CueOf } from '../../game/cues.ts';
import { FREEZE_MS } from '../../game/playback/pace.ts';
import { between, PALETTE } from '../art/canvas-drawing.ts';
import type { BaseScene } from '../base-scene.ts';
import { zoomIn } from '../camera.ts';
import { BoardEdgeGlow } from '../views/board-edge-glow.ts';
import type { BoardLayers } from '../views/board-layers.ts';
import type { Boards } from '../views/both-boards.ts';
import { centreOf, type Geometry, type Point, type Spot } from '../views/geometry.ts';
import { explosion, playSinking } from './explosions.ts';
import { spreadPing } from './ping.ts';
import { blips, sweep } from './radar.ts';
import { ResultLabels } from './result-labels.ts';
import { launchShell, type Muzzle } from './shell-flight.ts';
import { splash } from './splash.ts';
import { moveTorpedo } from './torpedo.ts';

/** The camera's zoom on the last sinking, for the large board and for the small one. */
const CLOSE_UP = { large: 1.7, small: 2.6 };

/** Plays the visual effects for the cues of each attack. */
export class AttackEffects {
  /** For each cell with a shell in flight towards it, the function that removes the shell. */
  private readonly flights = new Map<Cell, () => void>();
  /** Removes the torpedo or radar scope that is showing. */
  private endWeapon: (() => void) | undefined;
  private readonly labels: ResultLabels;
  /** A red glow around the whole screen, for a hit on the viewer's own fleet. */
  private readonly alarm: BoardEdgeGlow;

  constructor(
    private readonly scene: BaseScene,
    private readonly boards: Boards,
    /** The cell size that shells are scaled to, so that they are just as large over the small board. */
    private readonly size: number,
    counter?: Point,
  ) {
    this.labels = new ResultLabels(scene, size, counter);
    const { width, height } = scene.scale;
    this.alarm = new BoardEdgeGlow(scene, { x: 0, y: 0, width, height }, size * 4, PALETTE.alarm);
  }

  /** A replay passes no `view`, because it has no score and the fleet under fire is not the viewer's. */
  show(cue: Cue, view?: MatchView): void {
    const layers = 'board' in cue && this.boards[cue.board];
    if (!layers) return;
    const { geometry } = layers;
    this.endWeapon?.();
    this.endWeapon = undefined;
    if (cue.type === 'impact') this.impact(cue, layers, view);
    else if (cue.type === 'last-ship')
      this.labels.lastShip(cue.board, (this.boards.opponent ?? layers).geometry);
    else if (cue.type === 'echo' && cue.count === 0) this.labels.emptyEcho(cue, geometry);
    else if (this.scene.reducesMotion) return;
    else if (cue.type === 'echo') blips(this.scene, geometry.ofCell(cue.cell), cue.count);
    else if (cue.type === 'launch') this.launch(cue, geometry);
    else if (cue.type === 'sweep') this.endWeapon = sweep(this.scene, geometry.ofCell(cue.cell), cue.ms);
    else if (cue.type === 'wake') {
      this.endWeapon = moveTorpedo(this.scene, geometry.ofCell(cue.cell), cue.axis, cue.ms);
      layers.disturb(geometry.ofCell(cue.cell), 0.35);
    }
  }

  /** A barrage flies in a higher arc. */
  private launch({ board, cells, ms, gap, isBarrage }: CueOf<'launch'>, target: Geometry): void {
    for (const [order, cell] of cells.entries()) {
      const [to, delay] = [target.ofCell(cell), order * gap];
      const flight = { duration: ms, delay, arcHeight: isBarrage ? 2 : 1 };
      this.flights.set(cell, launchShell(this.scene, this.fireAt(board, to, delay), to, this.size, flight));
    }
  }

  /** A visible fleet fires from one of its guns. A hidden fleet fires from a random point, which reveals nothing. */
  private fireAt(board: BoardId, target: Point, delay: number): Muzzle {
    const home = this.boards[board === 'own' ? 'opponent' : 'own'];
    if (!home) return { x: this.scene.scale.width / 2, y: this.scene.scale.height, isHidden: true };
    const { fleet, geometry } = home;
    const ship = fleet[Math.floor(between(0, fleet.length))];
    if (ship) return { ...ship.fire(target, delay), isHidden: false };
    const randomOffset = (): number => between(-0.3, 0.3) * geometry.frame.width;
    return { x: geometry.centre.x + randomOffset(), y: geometry.centre.y + randomOffset(), isHidden: true };
  }

  private impact(cue: CueOf<'impact'>, layers: BoardLayers, view: MatchView | undefined): void {
    const { board, answer, isLast, isOneOfMany } = cue;
    const { scene } = this;
    const { geometry } = layers;
    this.flights.get(answer.cell)?.();
    this.flights.delete(answer.cell);
    this.labels.result(cue, geometry, board === 'opponent' ? view?.opponent.chart : undefined);
    if (scene.reducesMotion) return;
    const spot = geometry.ofCell(answer.cell);
    if (answer.result === 'water') {
      splash(scene, spot, isOneOfMany ? 0.7 : 1);
      layers.disturb(spot, 0.7);
      if (answer.distance) spreadPing(scene, geometry, { cell: answer.cell, distance: answer.distance });
      return;
    }

    // When many shells land in a row, a freeze or a full explosion would delay and hide the next one.
    if (!isOneOfMany) scene.speed.freeze(FREEZE_MS[answer.result]);
    const blast = { ...spot, cell: Math.max(spot.cell, Math.round(this.size * 0.65)) };
    explosion(scene, blast, isOneOfMany ? 0.7 : 1, answer.result === 'sunk');
    layers.disturb(spot, 1.1);
    this.shake(board === 'own' ? 1.6 : 1);
    if (board === 'own' && view) this.alarm.flare();
    if (answer.result !== 'sunk') return;
    const middle: Spot = { ...centreOf(geometry.around(answer.ship)), cell: spot.cell };
    playSinking(
      scene,
      answer.ship.map((cell) => geometry.ofCell(cell)),
      middle,
      () => {
        layers.disturb(middle, 1.5);
        this.shake(1.2);
      },
    );
    if (!isLast || !view) return;
    scene.speed.setRate(cue.tempo);
    scene.onShutdown(zoomIn(scene, middle, CLOSE_UP[spot.cell < this.size * 0.6 ? 'small' : 'large']));
  }

  private shake(force: number): void {
    const camera = this.scene.cameras.main;
    // Phaser multiplies a shake by the zoom twice over.
    camera.shake(200, (this.size * 0.08 * force) / camera.width / camera.zoom ** 2, true);
  }
}
