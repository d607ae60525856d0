import { shots } from './counts.ts';

export const puzzles = {
  rules: {
    tip: 'Tap a number to see its ring again. Hold a cell to pencil a note on it.',
    sonar: 'A miss counts the steps to the nearest ship.',
    submarines: 'Red is a hit. The four submarines never touch.',
    apart: 'Ships never touch, not even at a corner.',
    touching: 'Ships lie straight, and may touch.',
  },
  almanac: {
    calendar: 'Calendar',
    about:
      'Pick a past day to play it. A day you missed stays out of your streak. Figures are shots over or under par.',
    earlier: 'Earlier month',
    later: 'Later month',
    week: 'The last seven days',
    today: 'today',
    late: 'played later',
    played: 'played',
    unplayed: 'not played',
    bands: ['Under par', 'On par', '1–2 over', '3–5 over', '6+ over'],
    nextIn: (hours: number, minutes: number): string => `Next daily in ${hours} h ${minutes} min`,
    waiting: 'Today’s daily is waiting',
  },
  film: {
    title: 'A friend’s hunt',
    hunting: (hunter: string): string => `${hunter} hunts your fleet`,
    toBeat: (par: number): string => `They win with fewer than ${shots(par)}.`,
    wins: (winner: string): string => `${winner} wins`,
    youWin: 'You win',
    draw: 'A draw',
    sunk: (fired: number, par: number): string =>
      `The fleet took ${shots(fired)} to sink, against a par of ${par}.`,
    escaped: 'Your fleet got away.',
    skip: 'Skip',
    replay: 'Replay',
  },
};
