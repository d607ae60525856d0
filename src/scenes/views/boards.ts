import type { ReadonlySignal } from '@preact/signals-core';
import type { BoardId, MatchView } from '../../engine/match/view.ts';
import type { Aids } from '../../game/aids/aids.ts';
import type { Frames } from '../../game/canvas/scene-request.ts';
import type { StageScene } from '../stage-scene.ts';
import { Geometry } from './geometry.ts';
import { WatersView } from './waters-view.ts';

export type Boards = Partial<Record<BoardId, WatersView>>;

/** Draws each board that has a frame, and redraws it when the view changes. */
export function drawBoards(
  scene: StageScene,
  view: ReadonlySignal<MatchView>,
  frames: Frames,
  aids?: Record<BoardId, ReadonlySignal<Aids>>,
): Boards {
  const boards: Boards = {};
  const { rules } = view.peek();
  for (const id of ['own', 'opponent'] as const) {
    const frame = frames[id];
    if (!frame) continue;
    const waters = new WatersView(scene, new Geometry(frame, rules.size), rules, id === 'opponent');
    boards[id] = waters;
    scene.watch(() => {
      const board = view.value[id];
      if (board) waters.draw(board, aids?.[id].value);
    });
  }
  return boards;
}
