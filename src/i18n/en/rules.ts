import type { Weapon } from '../../engine/board/rules.ts';
import type { RefusalSentences } from '../refusal-types.ts';
import { count } from './counts.ts';

const NAMES: Record<Weapon, string> = { radar: 'radar', torpedo: 'torpedo', barrage: 'barrage' };
const cells = count({ one: '# cell', other: '# cells' });
const shipCells = count({ one: '# ship cell', other: '# ship cells' });
const ships = count({ one: '# ship', other: '# ships' });

export const weaponRefusals = {
  'already-swept': ({ position }, at) => `${at(position)} is already marked: the radar found nothing there.`,
  'on-land': ({ position }, at) => `${at(position)} is land.`,
  'none-left': ({ weapon }) => `You have no ${NAMES[weapon]} left.`,
  'not-stocked': ({ weapon }) => `These rules have no ${NAMES[weapon]}.`,
  'nothing-in-reach': ({ weapon }) => `The ${NAMES[weapon]} would reach no unknown cell there.`,
  'aim-first': () => 'Aim a weapon first, or pick a cell to fire a shell.',
  'torpedo-where': () => 'Say which row or column, like torpedo row 3 or torpedo column 5.',
  'no-such-line': ({ size }) =>
    `That is off the board. Rows and columns run from 1 to ${size}, like torpedo row 3.`,
  'salvo-full': ({ shells }) =>
    `The salvo is full, with ${cells(shells)}. Press Fire, or drop a cell by picking it again.`,
  'salvo-short': ({ missing }) =>
    `The salvo needs ${count({ one: '# more cell', other: '# more cells' })(missing)}.`,
  'salvo-changed': () => 'The last turn has changed your salvo. Check it, then press Fire.',
  'ship-aground': () => 'The ship would run aground.',
} satisfies Partial<RefusalSentences>;

export const rules = {
  weapons: {
    /** In lower case, for use in a sentence. */
    names: NAMES,
    salvo: 'salvo',
    fire: 'Fire',
    lines: { row: 'row', col: 'column' },
    left: (name: string, left: number): string => `${name}, ${left} left`,
    counted: shipCells,
    nothing: 'EMPTY',
    aiming: {
      radar: 'Radar counts the ship cells in 3×3. Pick its centre',
      barrage: 'A barrage shells five cells. Pick its centre',
      row: 'Pick a row. Press Torpedo again for a column',
      col: 'Pick a column for the torpedo',
    },
    aimed: 'Tap again or press Fire',
    picking: (picked: number, shells: number): string =>
      picked === 0
        ? `Pick ${cells(shells)}, then Fire`
        : picked < shells
          ? `${picked} of ${shells} picked`
          : 'Salvo ready. Press Fire',
    volley: {
      opponent: (hits: number, sunk: number): string =>
        `You hit ${hits} times${sunk ? ` and sank ${ships(sunk)}` : ''}`,
      own: (hits: number, sunk: number): string =>
        `You took ${hits} hits${sunk ? ` and lost ${ships(sunk)}` : ''}`,
    },
    salvoLeft: (shells: number): string => `Your salvo is now ${shells}`,
    firstSalvo: (shells: number): string => `You start, so to be fair pick only ${cells(shells)}`,
    echo: (found: number): string =>
      found > 0 ? `Radar: ${shipCells(found)} inside the outline` : 'Radar: nothing there',
    scanned: (found: number): string => `The enemy’s radar counted ${shipCells(found)}`,
    at: (name: string, cell: string): string => `${name} at ${cell}`,
    along: (line: string): string => `torpedo along ${line}`,
    why: {
      radar: (): string => 'its number tells the most',
      torpedo: (chance: string): string => `${chance} to hit`,
      barrage: (hits: string): string => `expect ${hits} hits`,
    },
    trySalvo: 'Try this salvo: the likeliest cells, spread out',
    review: {
      turn: (number: number, what: string): string => `Turn ${number}, ${what}.`,
      moment: (number: number, moments: number, turn: number): string =>
        `Moment ${number} of ${moments} · turn ${turn}`,
      good: 'Among the best moves here.',
      fair: 'Not bad.',
      weak: (attack: string): string => `The ${attack} could have done more elsewhere, or later.`,
      weakSalvo: (hits: string, best: string): string =>
        `The salvo could expect ${hits} hits, and the best one ${best}.`,
      wasted: (attack: string): string => `The ${attack} could neither hit nor tell anything.`,
      best: (attack: string, why: string): string => `The best was a ${attack}: ${why}.`,
      bestSalvo: 'The best salvo was the lit cells.',
    },
  },
  house: {
    about: 'Your own board, fleet, weapons and islands.',
    summary: (size: number, fleet: number): string => `${size}×${size}, ${ships(fleet)}`,
    size: 'Board',
    shipsMayTouch: 'Ships may touch',
    hasSonar: 'Sonar',
    turn: 'A turn is',
    turns: { single: 'One shot', again: 'Until a miss', salvo: 'A salvo' },
    land: 'Islands',
    redraw: 'New islands',
    noLand: 'No islands',
    paint: 'Tap or drag to paint land.',
    pages: { sea: 'Sea', fleet: 'Fleet', play: 'Weapons' },
    map: 'The board with its islands',
    fewer: (name: string): string => `Less: ${name}`,
    more: (name: string): string => `More: ${name}`,
    use: 'Use these rules',
    keep: 'Keep these rules',
    kept: 'These are now your house rules.',
    noRoom: (fleet: number, size: number, mayTouch: boolean, hasLand: boolean): string =>
      `${ships(fleet)} of these lengths would not fit a ${size}×${size} board${hasLand ? ' with these islands' : ''}${mayTouch ? '' : ' without touching'}.`,
    unchanged: (cause: string): string => `Not changed. ${cause}`,
    shipCount: (max: number): string => `A fleet has 1 to ${max} ships.`,
  },
  terms: {
    rules: 'Rules',
    moreRules: 'More rules',
    level: 'Level',
    house: 'House rules',
    limit: 'Limit',
    minutes: (minutes: number): string => `${minutes} min`,
  },
  /** The text that is sent with an online invitation, and the title of its link's preview. */
  invitation: {
    title: (host: string, rules: string | undefined): string =>
      `${host || 'A friend'} invites you to ${rules ? `${/^[AEIOU]/.test(rules) ? 'an' : 'a'} ${rules} duel` : 'a duel'}`,
    room: (name: string): string => `Join ${name} for a Battleship race`,
    about: 'Battleship in your browser, with no account.',
  },
  presets: {
    mini: { name: 'Mini', about: '7×7, three ships. A quick hunt on a hunch.' },
    sonar: { name: 'Sonar', about: '7×7. A miss tells how near a ship is.' },
    standard: { name: 'Standard', about: '10×10, five ships, which may touch.' },
    sea: { name: 'Sea Battle', about: '10×10, ten ships. A hit shoots again.' },
    arsenal: { name: 'Arsenal', about: '7×7, with radar, torpedoes and a barrage.' },
    salvo: { name: 'Salvo', about: '10×10. One shot for each ship you have afloat.' },
  },
  levels: {
    cadet: {
      name: 'Cadet',
      about: 'Eager and bold, and fires on instinct.',
      says: { beaten: 'What shooting! Will you teach me that?', triumphant: 'I did it! Best of three?' },
    },
    captain: {
      name: 'Captain',
      about: 'Careful, and finishes what it hits.',
      says: {
        beaten: 'Fairly won. The Admiral will hear of you.',
        triumphant: 'Mine this time. Refit, and come again.',
      },
    },
    admiral: {
      name: 'Admiral',
      about: 'Counts the odds, and learns on this device where you hide.',
      says: {
        beaten: 'I strike my flag. The sea is yours.',
        triumphant: 'Today the sea is mine. I shall expect you back.',
      },
    },
  },
};
