import type { Attack } from '../engine/board/attacks.ts';
import type { Chart } from '../engine/board/shot-chart.ts';
import { mayFire, shellsOf } from '../engine/match/view.ts';
import type { Seat } from './seat.ts';

/** Plays a seat for the computer, which sees only what a person there would. Returns a function that stops it. */
export function playAsComputer(
  seat: Seat,
  choose: (chart: Chart, shells: number) => Promise<Attack>,
): () => void {
  let pendingTurn: number | null = null;

  const move = async (): Promise<void> => {
    const { turn, opponent } = seat.view;
    if (!mayFire(seat.view) || turn === pendingTurn) return;
    pendingTurn = turn;
    const attack = await choose(opponent.chart, shellsOf(seat.view));
    if (turn === pendingTurn) seat.act(attack);
  };

  const stopListening = seat.listen(() => void move());
  void move();
  return () => {
    pendingTurn = null;
    stopListening();
  };
}
