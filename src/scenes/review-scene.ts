import type { Subjects } from '../play/scene-request.ts';
import { type SceneData, StageScene } from './stage-scene.ts';
import { Geometry } from './views/geometry.ts';
import { HeatView } from './views/heat-view.ts';
import { ShotMarker } from './views/shot-marker.ts';
import { WatersView } from './views/waters-view.ts';

type Subject = Subjects['review'];

export class ReviewScene extends StageScene<Subject> {
  /** Scrubbing must show each position at once. */
  override get animatesChanges(): boolean {
    return false;
  }

  protected compose({ subject: { board, heat, aim }, frames }: SceneData<Subject>): void {
    const frame = frames.enemy ?? frames.own;
    if (!frame) return;
    const geometry = new Geometry(frame, board.peek().chart.rules.size);
    const [waters, odds, marker] = [
      new WatersView(this, geometry, true),
      new HeatView(this, geometry),
      new ShotMarker(this, geometry),
    ];
    this.watch(() => waters.draw(board.value));
    this.watch(() => odds.draw(heat.value));
    this.watch(() => marker.draw(aim.value));
  }
}
