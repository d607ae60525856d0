import { resultOf } from '../engine/board/shot-chart.ts';
import type { Subjects } from '../game/canvas/scene-request.ts';
import { words } from '../i18n/words.ts';
import { PALETTE } from './art/canvas-drawing.ts';
import { BaseScene, type SceneData } from './base-scene.ts';
import { AttackEffects } from './effects/attack-effects.ts';
import { showCoinToss } from './effects/coin-toss.ts';
import { AidsView } from './views/aids-view.ts';
import { AimView } from './views/aim-view.ts';
import { BoardEdgeGlow } from './views/board-edge-glow.ts';
import { drawBoards } from './views/both-boards.ts';
import { centreOf } from './views/geometry.ts';
import { WeaponSelectionView } from './views/weapon-selection-view.ts';

type Subject = Subjects['battle'];

export class BattleScene extends BaseScene<Subject> {
  protected build({
    subject: { view, aim, phase, aids, ownAids, weaponSelection, opponentName },
    frames,
  }: SceneData<Subject>): void {
    const boards = drawBoards(this, view, frames, { opponent: aids, own: ownAids });
    const [opponent, own] = [boards.opponent?.geometry, boards.own?.geometry];
    if (!opponent) return;
    const size = Math.round(opponent.frame.width / 7);

    const reticle = new AimView(this, opponent);
    this.watch(() =>
      reticle.draw(
        view.value.outcome || weaponSelection.weapon.value === 'torpedo' ? null : aim.value,
        !weaponSelection.weapon.value,
      ),
    );
    this.watch(() => {
      const target = aim.value === null ? undefined : opponent.ofCell(aim.value);
      if (target && !this.reducesMotion) for (const ship of boards.own?.fleet ?? []) ship.aimGuns(target);
    });
    const targets = new WeaponSelectionView(this, opponent);
    this.watch(() => targets.draw(weaponSelection));

    for (const [board, overlay, strength] of [
      [opponent, aids, 1],
      [own, ownAids, 0.4],
    ] as const) {
      const layer = board && new AidsView(this, board, words.peek().hint.tag, strength);
      this.watch(() => layer?.draw(overlay.value));
    }

    const opponentLight = new BoardEdgeGlow(this, opponent.frame, opponent.cell, PALETTE.aqua);
    const ownLight = own && new BoardEdgeGlow(this, own.frame, opponent.cell, PALETTE.alarm);
    this.watch(() => {
      const { isViewersTurn, outcome, log, fleetsToPlace } = view.value;
      const isLive = phase.value === 'fighting' && !outcome && fleetsToPlace === 0;
      const wasJustHit = log
        .slice(-1)
        .some(({ board, report }) => board === 'own' && resultOf(report) !== 'water');
      opponentLight.switch(isLive && isViewersTurn);
      ownLight?.switch(wasJustHit || (isLive && !isViewersTurn));
    });

    if (phase.peek() === 'toss') {
      const endToss = showCoinToss(
        this,
        { ...opponent.centre, cell: size },
        view.peek().isViewersTurn,
        opponentName,
      );
      this.watch(() => {
        if (phase.value !== 'toss') endToss();
      });
    }

    const effects = new AttackEffects(this, boards, size, frames.score && centreOf(frames.score));
    this.onCue((cue) => effects.show(cue, view.peek()));
  }
}
