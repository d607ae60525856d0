import type { Subjects } from '../game/canvas/scene-request.ts';
import { words } from '../i18n/words.ts';
import { BaseScene, type SceneData } from './base-scene.ts';
import { AidsView } from './views/aids-view.ts';
import { BoardLayers } from './views/board-layers.ts';
import { Geometry } from './views/geometry.ts';
import { ShotMarker } from './views/next-shot-marker.ts';

type Subject = Subjects['review'];

export class ReviewScene extends BaseScene<Subject> {
  /** Scrubbing must show each position at once. */
  override get animatesChanges(): boolean {
    return false;
  }

  /** The shot under review has its own marker, and a second marker would be confusing. */
  override get marksLatestShot(): boolean {
    return false;
  }

  protected build({ subject: { board, aids, marked }, frames }: SceneData<Subject>): void {
    const frame = frames.opponent ?? frames.own;
    if (!frame) return;
    const geometry = new Geometry(frame, board.peek().chart.rules.size);
    const [layers, overlay, marker] = [
      new BoardLayers(this, geometry, board.peek().chart.rules, true),
      new AidsView(this, geometry, words.peek().review.tag),
      new ShotMarker(this, geometry),
    ];
    this.watch(() => layers.draw(board.value, aids.value));
    this.watch(() => overlay.draw(aids.value));
    this.watch(() => marker.draw(marked.value));
  }
}
