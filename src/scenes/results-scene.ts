import type { Rect, Subjects } from '../game/canvas/scene-request.ts';
import { PALETTE } from './art/canvas-drawing.ts';
import { starArt } from './art/effects.ts';
import { BaseScene, DEPTH, type SceneData } from './base-scene.ts';
import { celebrate, sparkle } from './effects/fireworks.ts';
import { drawBoards } from './views/both-boards.ts';
import { centreOf } from './views/geometry.ts';

type Subject = Subjects['results'];

export class ResultsScene extends BaseScene<Subject> {
  protected build({ subject: { view, score, celebration }, frames }: SceneData<Subject>): void {
    drawBoards(this, view, frames);
    if (!frames.stars) return;
    this.drawStars(frames.stars, score);
    if (celebration) celebrate(this, celebration, centreOf(frames.stars));
  }

  private drawStars(frame: Rect, score: Subject['score']): void {
    const centre = centreOf(frame);
    for (const offset of [-1, 0, 1]) {
      const cell = Math.round(frame.height * (offset === 0 ? 1 : 0.8));
      const spot = {
        x: centre.x + offset * frame.height * 0.98,
        y: centre.y + Math.abs(offset) * cell * 0.12,
        cell,
      };
      this.addImage(starArt(false), spot, DEPTH.mark).setAngle(offset * 12);
      const star = this.addImage(starArt(true), spot, DEPTH.word).setVisible(false);
      this.watch(() => {
        if (star.visible || score.stars.value < offset + 2) return;
        star.setVisible(true).setScale(2.4).setAngle(-50);
        this.ease(star, { scale: 1, angle: offset * 12 }, { duration: 320, ease: 'Back.Out' });
        if (this.animatesChanges) sparkle(this, spot, PALETTE.amber, 20);
      });
    }
  }
}
