import { mayFire } from '../engine/match/view.ts';
import type { Cell } from '../engine/sea/cells.ts';
import type { Chart } from '../engine/sea/chart.ts';
import type { Seat } from './seat.ts';

/** Plays a seat for the computer, which so knows what a person there would. Returns the function that stops it. */
export function playAsComputer(seat: Seat, chooseShot: (chart: Chart) => Promise<Cell>): () => void {
  let turnInHand: number | null = null;

  const move = async (): Promise<void> => {
    const { turn, enemy } = seat.view;
    if (!mayFire(seat.view) || turn === turnInHand) return;
    turnInHand = turn;
    const cell = await chooseShot(enemy.chart);
    if (turn === turnInHand) seat.act({ type: 'fire', cells: [cell] });
  };

  const stopListening = seat.listen(() => void move());
  void move();
  return () => {
    turnInHand = null;
    stopListening();
  };
}
