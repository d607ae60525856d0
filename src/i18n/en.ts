import type { Position } from '../engine/cells.ts';
import type { RefusalSentences } from '../play/refusal.ts';
import { counter } from './plural.ts';

const count = counter('en');
const shots = count({ one: '# shot', other: '# shots' });
const at = ({ row, col }: Position): string => `${row} ${col}`;
const EXAMPLE = 'Type the row, then the column, like 3 5.';

const refusals: RefusalSentences = {
  'off-board': ({ position, size }) =>
    `${at(position)} is off the board. Rows and columns run from 1 to ${size}, like 3 5.`,
  'already-shot': ({ position }) => `You already fired at ${at(position)}.`,
  'beside-wreck': ({ position }) => `${at(position)} is already marked: no ship can lie beside a sunk one.`,
  'ship-off-board': () => 'The ship would stick out of the board.',
  'ship-overlap': () => 'Another ship is already there.',
  'ship-touching': () => 'Ships may not touch, not even at a corner.',
  'all-placed': () => 'All ships are placed. Pick one to move it, or start the battle.',
  'game-over': () => 'The game is over.',
  empty: () => `Nothing was typed. ${EXAMPLE}`,
  'too-long': () => `That is too long for a command. ${EXAMPLE}`,
  'not-now': () => 'That command does nothing here. Type help for those that do.',
  'half-a-cell': ({ typed }) => `“${typed}” is only one number. ${EXAMPLE}`,
  'not-understood': ({ typed }) => `“${typed}” is not a cell or a command. ${EXAMPLE}`,
};

export const en = {
  tagline: 'Battleship on a night sea',
  menu: {
    classic: 'Classic',
    classicAbout: 'Duel the computer',
  },
  actions: {
    menu: 'Menu',
    mute: 'Mute',
    rotate: 'Rotate',
    random: 'Random',
    clear: 'Clear',
    start: 'Start battle',
    rematch: 'Rematch',
    type: 'Type',
    log: 'Log',
    help: 'Help',
    send: 'Send',
    close: 'Close',
  },
  boards: { own: 'Your fleet', enemy: 'Enemy waters' },
  cell: ({ row, col }: Position, state: string): string => `Row ${row}, column ${col}: ${state}`,
  states: {
    unknown: 'unknown',
    empty: 'empty',
    ship: 'ship',
    water: 'water',
    hit: 'hit',
    sunk: 'sunk',
    clear: 'clear',
  },
  status: {
    label: 'Game status',
    placing: 'Place your fleet',
    yourTurn: 'Your turn',
    enemysTurn: "Enemy's turn",
    victory: 'Victory',
    defeat: 'Defeat',
    firstShot: 'Pick a cell in enemy waters',
    won: (fired: number): string => `Fleet sunk in ${shots(fired)}`,
    lost: (cellsLeft: number): string =>
      cellsLeft === 1 ? 'So close: one more hit was all it took' : 'Well fought. The tide will turn',
  },
  placement: {
    dock: 'Ships',
    ship: (length: number, isPlaced: boolean): string => `${length}-cell ship${isPlaced ? ', placed' : ''}`,
    toPlace: 'Drag a ship, tap the sea, or just start',
    held: 'Tap where it should go',
    heldLong: 'Tap a new spot, or tap it again to turn it',
    ready: 'Drag or tap a ship to move it',
  },
  battle: {
    youStart: 'You start',
    enemyStarts: 'Enemy starts',
    calls: { water: 'WATER', hit: 'HIT!', sunk: 'SUNK!' },
    score: 'Score',
    enemyFleet: 'Enemy fleet',
    shipsLeft: count({ one: '# ship left', other: '# ships left' }),
    log: 'Shot log',
    shooters: { enemy: 'You', own: 'Enemy' },
  },
  results: {
    stars: (stars: number): string => `${stars} of 3 stars`,
    shots: 'Shots',
    accuracy: 'Accuracy',
    points: { hits: 'Hits', victory: 'Win', survivors: 'Ships afloat', economy: 'Few shots' },
  },
  typing: {
    label: 'Command',
    placeholder: 'Type 3 5, or help',
    title: 'Commands',
    key: (key: string): string => `key ${key}`,
    cell: {
      placement: 'Place the next ship there; add h or v for its direction',
      battle: 'Fire at row 3, column 5',
    },
    arrows: 'On a board, the arrow keys move and Enter acts.',
    commands: {
      rotate: 'Turn a ship',
      random: 'Place the fleet at random',
      clear: 'Take all ships off',
      start: 'Start the battle',
      cancel: 'Undo the current choice',
      menu: 'Go to the menu',
      help: 'List the commands',
    },
  },
  refusals,
  address: {
    bad: (name: string, value: string, allowed: string): string =>
      `The link has ${name}=${value}, which the game does not know. Use ${allowed}.`,
    seedRule: (most: number): string => `1 to ${most} characters`,
  },
};
