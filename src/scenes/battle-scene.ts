import type { Subjects } from '../play/scene-request.ts';
import { PALETTE } from './art/art.ts';
import { Gunnery } from './effects/gunnery.ts';
import { toss } from './effects/toss.ts';
import { type SceneData, StageScene } from './stage-scene.ts';
import { AimView } from './views/aim-view.ts';
import { drawBoards } from './views/boards.ts';
import { EdgeLight } from './views/edge-light.ts';
import { centreOf } from './views/geometry.ts';
import { HeatView } from './views/heat-view.ts';
import { SonarView } from './views/sonar-view.ts';

type Subject = Subjects['battle'];

export class BattleScene extends StageScene<Subject> {
  protected compose({ subject: { view, aim, phase, heat }, frames }: SceneData<Subject>): void {
    const boards = drawBoards(this, view, frames);
    const { enemy, own } = boards;
    if (!enemy) return;
    const size = Math.round(enemy.frame.width / 7);

    const reticle = new AimView(this, enemy);
    this.watch(() => reticle.draw(view.value.outcome ? null : aim.value));

    const odds = new HeatView(this, enemy);
    this.watch(() => odds.draw(heat.value));
    const [ourSonar, theirSonar] = [new SonarView(this, enemy), own && new SonarView(this, own)];
    this.watch(() => {
      ourSonar.draw(view.value.enemy.chart, aim.value);
      if (view.value.own) theirSonar?.draw(view.value.own.chart, null);
    });

    const enemyLight = new EdgeLight(this, enemy, PALETTE.aqua);
    const ownLight = own && new EdgeLight(this, own, PALETTE.red);
    this.watch(() => {
      const { isViewersTurn, outcome, shots } = view.value;
      const isLive = phase.value === 'fighting' && !outcome;
      const wasJustHit = shots.at(-1)?.board === 'own' && shots.at(-1)?.answer.result !== 'water';
      enemyLight.switch(isLive && isViewersTurn);
      ownLight?.switch(wasJustHit || (isLive && !isViewersTurn));
    });

    if (phase.peek() === 'toss') {
      const endToss = toss(this, { ...enemy.centre, cell: size }, view.peek().isViewersTurn);
      this.watch(() => {
        if (phase.value !== 'toss') endToss();
      });
    }

    const gunnery = new Gunnery(this, boards, size, frames.score && centreOf(frames.score));
    this.hear((cue) => {
      if (cue.type === 'launch') gunnery.launch(cue, view.peek());
      else if (cue.type === 'impact') gunnery.impact(cue, view.peek());
    });
  }
}
