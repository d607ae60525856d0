import { resultOf } from '../engine/sea/chart.ts';
import { words } from '../i18n/words.ts';
import type { Subjects } from '../play/scene-request.ts';
import { PALETTE } from './art/art.ts';
import { Gunnery } from './effects/gunnery.ts';
import { toss } from './effects/toss.ts';
import { type SceneData, StageScene } from './stage-scene.ts';
import { AidsView } from './views/aids-view.ts';
import { AimView } from './views/aim-view.ts';
import { ArmamentView } from './views/armament-view.ts';
import { drawBoards } from './views/boards.ts';
import { EdgeLight } from './views/edge-light.ts';
import { centreOf } from './views/geometry.ts';

type Subject = Subjects['battle'];

export class BattleScene extends StageScene<Subject> {
  protected compose({
    subject: { view, aim, phase, aids, ownAids, armament },
    frames,
  }: SceneData<Subject>): void {
    const boards = drawBoards(this, view, frames, { enemy: aids, own: ownAids });
    const [enemy, own] = [boards.enemy?.geometry, boards.own?.geometry];
    if (!enemy) return;
    const size = Math.round(enemy.frame.width / 7);

    const reticle = new AimView(this, enemy);
    this.watch(() =>
      reticle.draw(
        view.value.outcome || armament.weapon.value === 'torpedo' ? null : aim.value,
        !armament.weapon.value,
      ),
    );
    this.watch(() => {
      const target = aim.value === null ? undefined : enemy.ofCell(aim.value);
      if (target && !this.isStill) for (const ship of boards.own?.fleet ?? []) ship.train(target);
    });
    const targets = new ArmamentView(this, enemy);
    this.watch(() => targets.draw(armament));

    for (const [board, overlay, strength] of [
      [enemy, aids, 1],
      [own, ownAids, 0.4],
    ] as const) {
      const layer = board && new AidsView(this, board, words.peek().hint.tag, strength);
      this.watch(() => layer?.draw(overlay.value));
    }

    const enemyLight = new EdgeLight(this, enemy.frame, enemy.cell, PALETTE.aqua);
    const ownLight = own && new EdgeLight(this, own.frame, enemy.cell, PALETTE.alarm);
    this.watch(() => {
      const { isViewersTurn, outcome, log, fleetsToPlace } = view.value;
      const isLive = phase.value === 'fighting' && !outcome && fleetsToPlace === 0;
      const wasJustHit = log
        .slice(-1)
        .some(({ board, report }) => board === 'own' && resultOf(report) !== 'water');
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
    this.hear((cue) => gunnery.show(cue, view.peek()));
  }
}
