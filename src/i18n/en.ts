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
  'only-reset': () => 'The game is over. Press Reset for new submarines.',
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
    led: 'LED board',
    ledAbout: 'Hunt four submarines',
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
    cancel: 'Cancel',
    inside: 'Inside',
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
    chooseRow: 'Choose a row',
    chooseColumn: 'Choose a column',
    victory: 'Victory',
    defeat: 'Defeat',
    firstShot: 'Pick a cell in enemy waters',
    won: (fired: number): string => `Fleet sunk in ${shots(fired)}`,
    lost: (cellsLeft: number): string =>
      cellsLeft === 1 ? 'So close: one hit short' : 'Well fought. The tide will turn',
  },
  placement: {
    dock: 'Ships',
    ship: (length: number, isPlaced: boolean): string => `${length}-cell ship${isPlaced ? ', placed' : ''}`,
    toPlace: 'Drag a ship, tap the sea, or just start',
    held: 'Put it on open water',
    heldLong: 'Put it on open water, or rotate it',
    ready: 'Drag or tap a ship to move it',
  },
  battle: {
    youStart: 'You start',
    enemyStarts: 'Enemy starts',
    calls: { water: 'WATER', hit: 'HIT!', sunk: 'SUNK!' },
    score: 'Score',
    tallies: { own: 'Yours', enemy: 'Enemy' },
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
  led: {
    matrix: 'LED matrix',
    lights: { off: 'off', red: 'red', blue: 'blue' },
    missed: 'off, submarine',
    statusLed: (light: string): string => `Status LED: ${light}`,
    button: (number: number): string => `Button ${number}`,
    reset: 'Reset',
    attemptsLeft: 'Attempts left',
    hits: 'Hits',
    outOf: (part: number, whole: number): string => `${part} of ${whole}`,
    limit: 'Attempt limit',
    limits: { easy: 'Easy', normal: 'Normal', hard: 'Hard', custom: 'Limit' },
    rules: 'Four submarines hide here, of 2, 2, 1 and 1 cells, never touching. Red is a hit, blue is water.',
    pressAButton: 'Press a button, 1 to 5',
    rowChosen: (row: number): string => `Row ${row} is chosen`,
    won: count({ one: 'All found in # attempt', other: 'All found in # attempts' }),
    lost: count({ one: 'Only # cell got away', other: '# cells got away' }),
    inside: {
      memory: 'Memory',
      row: 'Remembered row',
      attempts: 'Attempt counter',
      cells: 'Cells left',
      about:
        'One transistor at a time switches its row on. In memory, 0 is water, 1 a submarine and 2 a hit.',
    },
  },
  questions: {
    startOver: {
      title: 'Start over?',
      body: 'A new game replaces the one that you have not finished.',
      yes: 'New game',
      no: 'Continue',
    },
  },
  typing: {
    label: 'Command',
    placeholder: 'Type 3 5, or help',
    title: 'Commands',
    key: (key: string): string => `key ${key}`,
    cell: {
      placement: 'Place the next ship there; add h or v for its direction',
      battle: 'Fire at row 3, column 5',
      led: 'Press button 3, then button 5. The keys 1 to 5 press them too',
    },
    arrows: 'On a board, the arrow keys move and Enter acts.',
    commands: {
      rotate: 'Turn a ship',
      random: 'Place the fleet at random',
      clear: 'Take all ships off',
      start: 'Start the battle',
      cancel: 'Undo the current choice',
      inside: 'Look inside the circuit',
      reset: 'Hide new submarines',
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
