import type { Subjects } from '../game/canvas/scene-request.ts';
import { words } from '../i18n/words.ts';
import { type SceneData, StageScene } from './stage-scene.ts';
import { AidsView } from './views/aids-view.ts';
import { Geometry } from './views/geometry.ts';
import { ShotMarker } from './views/shot-marker.ts';
import { WatersView } from './views/waters-view.ts';

type Subject = Subjects['review'];

export class ReviewScene extends StageScene<Subject> {
  /** Scrubbing must show each position at once. */
  override get animatesChanges(): boolean {
    return false;
  }

  /** The shot under review has its own marker, and a second marker would be confusing. */
  override get marksLatestShot(): boolean {
    return false;
  }

  protected compose({ subject: { board, aids, marked }, frames }: SceneData<Subject>): void {
    const frame = frames.opponent ?? frames.own;
    if (!frame) return;
    const geometry = new Geometry(frame, board.peek().chart.rules.size);
    const [waters, overlay, marker] = [
      new WatersView(this, geometry, board.peek().chart.rules, true),
      new AidsView(this, geometry, words.peek().review.tag),
      new ShotMarker(this, geometry),
    ];
    this.watch(() => waters.draw(board.value, aids.value));
    this.watch(() => overlay.draw(aids.value));
    this.watch(() => marker.draw(marked.value));
  }
}
