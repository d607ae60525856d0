import type { ReadonlySignal } from '@preact/signals-core';
import type { BoardId, MatchView } from '../../engine/match/view.ts';
import type { Aids } from '../../play/aids.ts';
import type { Frames } from '../../play/scene-request.ts';
import type { StageScene } from '../stage-scene.ts';
import { Geometry } from './geometry.ts';
import { WatersView } from './waters-view.ts';

export type Boards = Partial<Record<BoardId, Geometry>>;

/** Draws each board that has a frame, keeps it in step with the view, and tells where they lie. */
export function drawBoards(
  scene: StageScene,
  view: ReadonlySignal<MatchView>,
  frames: Frames,
  aids?: Record<BoardId, ReadonlySignal<Aids>>,
): Boards {
  const boards: Boards = {};
  for (const id of ['own', 'enemy'] as const) {
    const frame = frames[id];
    if (!frame) continue;
    boards[id] = new Geometry(frame, view.peek().rules.size);
    const waters = new WatersView(scene, boards[id], view.peek().rules, id === 'enemy');
    scene.watch(() => {
      const board = view.value[id];
      if (board) waters.draw(board, aids?.[id].value.ruledOut);
    });
  }
  return boards;
}
