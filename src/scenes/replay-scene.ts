import type { Subjects } from '../game/canvas/scene-request.ts';
import { Gunnery } from './effects/gunnery.ts';
import { type SceneData, StageScene } from './stage-scene.ts';
import { AidsView } from './views/aids-view.ts';
import { Geometry } from './views/geometry.ts';
import { WatersView } from './views/waters-view.ts';

type Subject = Subjects['replay'];

export class ReplayScene extends StageScene<Subject> {
  protected compose({ subject: { board, aids, rules }, frames }: SceneData<Subject>): void {
    if (!frames.own) return;
    const own = new Geometry(frames.own, rules.size);
    const [waters, rings] = [new WatersView(this, own, rules, false), new AidsView(this, own)];
    this.watch(() => waters.draw(board.value));
    this.watch(() => rings.draw(aids.value));
    const gunnery = new Gunnery(this, { own: waters }, Math.round(frames.own.width / 7));
    this.hear((cue) => gunnery.show(cue));
  }
}
