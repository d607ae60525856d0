export default {
  play: 'Play',
  pause: 'Pause',
  turn: 'Turn',
  turnOf: (turn: number, turns: number): string => `${turn} of ${turns}`,
  hunts: (hunter: string): string => `${hunter || 'A friend'} hunts the fleet`,
  newGame: 'New game',
  puzzle: {
    today: 'This is a replay of today’s puzzle. Play it yourself first, and then open the link again.',
    tomorrow:
      'This is a replay of a puzzle that has not begun where you are. Open the link again once you have played it.',
    play: 'Play today’s puzzle',
  },
  reply: {
    hunting: (hunter: string): string => `${hunter} hunts your fleet`,
    toBeat: (spent: string): string => `They win with fewer than ${spent}.`,
    youWin: 'You win',
    draw: 'A draw',
    sunk: (spent: string, par: number): string => `The fleet took ${spent} to sink, against a par of ${par}.`,
    escaped: 'Your fleet got away.',
  },
};
