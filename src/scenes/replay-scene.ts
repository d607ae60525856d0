import type { Subjects } from '../game/canvas/scene-request.ts';
import { BaseScene, type SceneData } from './base-scene.ts';
import { AttackEffects } from './effects/attack-effects.ts';
import { AidsView } from './views/aids-view.ts';
import { BoardLayers } from './views/board-layers.ts';
import { Geometry } from './views/geometry.ts';

type Subject = Subjects['replay'];

export class ReplayScene extends BaseScene<Subject> {
  protected build({ subject: { board, aids, rules }, frames }: SceneData<Subject>): void {
    if (!frames.own) return;
    const own = new Geometry(frames.own, rules.size);
    const [layers, rings] = [new BoardLayers(this, own, rules, false), new AidsView(this, own)];
    this.watch(() => layers.draw(board.value));
    this.watch(() => rings.draw(aids.value));
    const effects = new AttackEffects(this, { own: layers }, Math.round(frames.own.width / 7));
    this.onCue((cue) => effects.show(cue));
  }
}
