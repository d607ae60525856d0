import type { ReadonlySignal } from '@preact/signals-core';
import type { BoardId, MatchView } from '../../engine/match/view.ts';
import type { Aids } from '../../game/aids/aids.ts';
import type { Frames } from '../../game/canvas/scene-request.ts';
import type { BaseScene } from '../base-scene.ts';
import { BoardLayers } from './board-layers.ts';
import { Geometry } from './geometry.ts';

export type Boards = Partial<Record<BoardId, BoardLayers>>;

/** Draws each board that has a frame, and redraws it when the view changes. */
export function drawBoards(
  scene: BaseScene,
  view: ReadonlySignal<MatchView>,
  frames: Frames,
  aids?: Record<BoardId, ReadonlySignal<Aids>>,
): Boards {
  const boards: Boards = {};
  const { rules } = view.peek();
  for (const id of ['own', 'opponent'] as const) {
    const frame = frames[id];
    if (!frame) continue;
    const layers = new BoardLayers(scene, new Geometry(frame, rules.size), rules, id === 'opponent');
    boards[id] = layers;
    scene.watch(() => {
      const board = view.value[id];
      if (board) layers.draw(board, aids?.[id].value);
    });
  }
  return boards;
}
