import type { Subjects } from '../game/canvas/scene-request.ts';
import { BaseScene, type SceneData } from './base-scene.ts';
import { AttackEffects } from './effects/attack-effects.ts';
import { AidsView } from './views/aids-view.ts';
import { BoardLayers } from './views/board-layers.ts';
import type { Boards } from './views/both-boards.ts';
import { Geometry } from './views/geometry.ts';

type Subject = Subjects['replay'];

/** An onlooker's picture. A board has fog only while its fleet is unknown. */
export class ReplayScene extends BaseScene<Subject> {
  protected build({ subject: { view, aids, rules }, frames }: SceneData<Subject>): void {
    const boards: Boards = {};
    const ids = view.peek().own ? (['own', 'opponent'] as const) : (['opponent'] as const);
    for (const id of ids) {
      // The one board of a hunt is the onlooker's own if they hid that fleet.
      const frame = frames[id] ?? frames.own;
      if (!frame) return;
      const geometry = new Geometry(frame, rules.size);
      const [layers, rings] = [new BoardLayers(this, geometry, rules, false), new AidsView(this, geometry)];
      boards[id] = layers;
      this.watch(() => layers.draw(view.value[id] ?? view.value.opponent));
      this.watch(() => rings.draw(aids[id].value));
    }
    const effects = new AttackEffects(
      this,
      boards,
      Math.round((boards.opponent?.geometry.frame.width ?? 0) / 7),
    );
    this.onCue((cue) => effects.show(cue));
  }
}
