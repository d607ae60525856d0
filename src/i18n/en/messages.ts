import { letterOfRow } from '../../engine/sea/cells.ts';
import type { RefusalSentences } from '../refusals.ts';
import { arsenalRefusals } from './arsenal.ts';
import { count, shots, turns } from './counts.ts';

const EXAMPLE = 'Type the row, then the column, like 3 5.';

const refusals: RefusalSentences = {
  'off-board': ({ position, size }, at) =>
    `${at(position)} is off the board. Rows and columns run from 1 to ${size}, like 3 5.`,
  'off-lettered-board': ({ typed, size }) =>
    `“${typed}” is off the board. Rows run from A to ${letterOfRow(size)} and columns from 1 to ${size}, like B5.`,
  'letters-are-off': ({ typed, position: { row, col } }) =>
    `The rows have numbers, so “${typed}” is ${row} ${col}. Type that, or use letters.`,
  ...arsenalRefusals,
  'mark-where': () => 'Say which cell to mark, like mark 3 5.',
  'nothing-to-mark': () => 'That cell is known already, so it takes no mark.',
  'already-shot': ({ position }, at) => `You already fired at ${at(position)}.`,
  'beside-wreck': ({ position }, at) =>
    `${at(position)} is already marked: no ship can lie beside a sunk one.`,
  'ship-off-board': () => 'The ship would stick out of the board.',
  'ship-overlap': () => 'Another ship is already there.',
  'ship-touching': () => 'Ships may not touch, not even at a corner.',
  'all-placed': () => 'All ships are placed. Pick one to move it, or start the battle.',
  'game-over': () => 'The game is over.',
  'not-your-turn': () => 'It is not your turn yet.',
  'still-sending': () => 'Your last move is still being sent.',
  'still-placing': () => 'The battle starts once both fleets are placed.',
  'no-hints': () => 'An online game has no hints.',
  'only-reset': () => 'The game is over. Press Reset for new submarines.',
  'save-too-early': () => 'A game can be saved once the battle has started. Your ships are kept meanwhile.',
  'save-too-late': () => 'The game is over, so there is nothing to save.',
  'nothing-to-export': () => 'No ship is placed yet, so there is nothing to export.',
  empty: () => `Nothing was typed. ${EXAMPLE}`,
  'too-long': () => `That is too long for a command. ${EXAMPLE}`,
  'not-now': () => 'That command does nothing here. Type help for those that do.',
  'half-a-cell': ({ typed }) => `“${typed}” is only one number. ${EXAMPLE}`,
  'not-understood': ({ typed }) => `“${typed}” is not a cell or a command. ${EXAMPLE}`,
};

export const messages = {
  refusals,
  questions: {
    startOver: {
      title: 'Start over?',
      body: 'Continue goes back to your unfinished game. New game replaces it.',
      yes: 'New game',
      no: 'Continue',
    },
    replaceSaved: {
      title: 'Replace the saved game?',
      body: 'There is room for one saved game. This one would be lost:',
      yes: 'Replace',
      no: 'Cancel',
    },
    replaceUnfinished: {
      title: 'Replace the unfinished game?',
      body: 'The imported game takes the place of this one:',
      yes: 'Replace',
      no: 'Cancel',
    },
    cannotSave: {
      title: 'The game cannot be saved',
      body: 'This browser’s storage is blocked or full. You can play on, or keep the game as a file.',
      yes: 'Export',
      no: 'Play on',
    },
    changeRules: {
      title: 'Change the rules?',
      body: 'Your ships do not fit the new rules, so you would place them again.',
      yes: 'Change rules',
      no: 'Cancel',
    },
    reveal: {
      title: 'Reveal the submarines?',
      body: 'Memory will show them as 1s, and the game will be marked as assisted.',
      yes: 'Reveal',
      no: 'Cancel',
    },
    resign: {
      title: 'Give up this game?',
      body: 'Your friend wins, and it counts as a defeat.',
      yes: 'Resign',
      no: 'Play on',
    },
    callOff: {
      title: 'Call the game off?',
      body: 'It ends for both of you, and nobody wins.',
      yes: 'Call off',
      no: 'Play on',
    },
    reloadUnsaved: {
      title: 'Load the game again?',
      body: 'This browser’s storage is blocked or full, so unfinished games would be lost. Export keeps one as a file.',
      yes: 'Load again',
      no: 'Cancel',
    },
  },
  restore: {
    title: 'Restore the backup?',
    device: 'This device',
    backup: 'Backup',
    finished: 'Finished',
    unfinished: 'Unfinished',
    last: 'Latest',
    games: 'Games',
    merge: { name: 'Merge', about: 'keeps all from both, and each game only once.' },
    replace: { name: 'Replace', about: 'erases this device’s games and records, and takes the backup’s.' },
    damaged: count({
      one: '# entry of the backup cannot be read. It will be set aside.',
      other: '# entries of the backup cannot be read. They will be set aside.',
    }),
    done: { merge: 'The backup is merged.', replace: 'The backup is restored.' },
    failures: {
      full: 'the storage has no room for it',
      blocked: 'this browser blocks storage',
      newer: 'this device has data from a newer version of the game',
    },
  },
  outages: {
    games: 'The games did not load.',
    picture: 'The picture did not load, so the boards are plain.',
    analysis: 'The computer did not load. Your game is waiting.',
    sound: 'The sound did not load.',
    retry: 'Retry',
    oldBrowser: (oldest: string): string =>
      `This browser is too old for Miniflota. It needs at least ${oldest}.`,
    language: 'The language did not load.',
  },
  progress: {
    placing: 'placing ships',
    shots,
    turns,
    toSink: count({ one: '# ship to sink', other: '# ships to sink' }),
    par: (par: number): string => `par ${par}`,
  },
  storage: {
    saved: 'The game is saved.',
    imported: 'The game is imported, and is now your saved game.',
    notImported: (cause: string): string => `The file was not imported: ${cause}. Nothing was replaced.`,
    setAside: (cause: string): string =>
      `Some stored data was set aside: ${cause}. You can export it from Settings.`,
    blocked: 'This browser blocks storage, so the game can’t save. Export keeps a game as a file.',
    full: 'The storage is full, so the game can’t save. Export keeps a game as a file.',
    otherTab: 'Another tab has played on. This one has caught up with it.',
    gone: 'That game is not stored on this device.',
    newer:
      'A newer version of the game has stored data here, which this one leaves alone. Update the game from the menu.',
    oneTry: 'A puzzle has one try, so this device’s goes on.',
    longOver: (result: string): string => `You have finished that one already: ${result}.`,
  },
  faults: {
    empty: 'it is empty',
    'too-large': 'it is larger than 20 MB',
    'cut-short': 'it is cut short or damaged',
    'bad-encoding': 'it is not valid UTF-8 or UTF-16 text',
    'not-ours': 'it is not a Miniflota game',
    'bad-fleet': 'a fleet in it breaks the rules',
    'bad-shots': 'a shot in it breaks the rules',
    'not-resumable': 'its game is already over',
    newer: (version: number): string => `it comes from a newer version of the game (format ${version})`,
    'bad-field': (field: string): string => `its “${field}” is missing or wrong`,
    'fleet-too-large': 'its fleet does not fit its board',
    'unknown-mode': 'its game is of a kind that only a newer version can play',
  },
  files: {
    backUp: 'Back up everything',
    title: 'Games as files',
    exportSaved: 'Export saved game',
    exportLive: 'Export current game',
    exportUnreadable: 'Export unreadable data',
    import: 'Import',
    orDrop: 'You can also drop a file anywhere on the game.',
  },
  linkFaults: {
    'too-long': 'The link is over 4 kB, so it is not one of this game’s.',
    'cut-short': 'The link was cut short on its way. Ask for it again, and copy all of it.',
    damaged: 'The link is damaged. Ask for it again.',
    newer: 'The link comes from a newer version of the game. Update the game, then open it again.',
  },
  address: {
    bad: (part: string, allowed: string): string =>
      `The link has ${part}, which the game cannot use. Allowed: ${allowed}.`,
    seedRule: (most: number): string => `1 to ${most} characters`,
  },
};
