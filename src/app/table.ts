import { signal } from '@preact/signals-core';
import { awaitsComputer, type GameRecord, homeOf, type PlayedRecord } from '../engine/game.ts';
import { newDuel, newPair } from '../engine/record.ts';
import { RULE_SETS } from '../engine/rules.ts';
import type { Setup } from '../engine/setup.ts';
import type { Fleet } from '../engine/ships.ts';
import { words } from '../i18n/words.ts';
import { Battle } from '../play/battle.ts';
import type { Cues } from '../play/cues.ts';
import { emptyDraft } from '../play/draft.ts';
import { Placement } from '../play/placement.ts';
import { Review } from '../play/review.ts';
import type { Think } from '../play/thinker.ts';
import { Toy } from '../play/toy.ts';
import type { Games } from '../storage/games.ts';
import type { Messages } from './messages.ts';
import { timer } from './platform.ts';
import type { Preferences } from './preferences.ts';
import type { Sharing } from './sharing.ts';

export type Game = Placement | Battle | Toy | Review;

export interface TablePorts {
  readonly games: Games;
  readonly cues: Cues;
  readonly messages: Messages;
  readonly preferences: Preferences;
  readonly sharing: Sharing;
  readonly think: Think;
}

/** JSON with its keys in order, since a record that has been read back has them in another. */
function fingerprint(record: GameRecord): string {
  return JSON.stringify(record, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.entries(value)
          .filter(([, each]) => each !== undefined)
          .sort()
      : value,
  );
}

function isSame(a: GameRecord | undefined, b: GameRecord): boolean {
  return a === b || (a !== undefined && fingerprint(a) === fingerprint(b));
}

/** The one open game. It stores every move, and gives way to newer moves from another tab. */
export class Table {
  readonly game = signal<Game | null>(null);

  constructor(private readonly ports: TablePorts) {}

  /** Opens a game that is already stored, or with null the menu. */
  open(record: GameRecord | null): void {
    this.ports.messages.show(null);
    this.seat(record && this.sessionFor(record));
  }

  review(record: PlayedRecord, link?: string): void {
    this.ports.messages.show(null);
    this.seat(new Review(record, this.ports.think, link));
  }

  /** Stores a new game, over the unfinished one of its kind, and opens it. */
  begin(record: GameRecord): void {
    this.ports.messages.show(null);
    this.ports.games.keep(record);
    this.seat(this.sessionFor(record));
  }

  /** Moves the open game on to a new stage. */
  advance(record: GameRecord): void {
    if (this.keep(record)) this.open(record);
  }

  /** Adopts what another tab has done to the open game, and tells whether there was anything. */
  catchUp({ waitsForComputer = false } = {}): boolean {
    const ours = this.game.value?.record;
    if (!ours || this.game.value instanceof Review) return false;
    const { games, messages } = this.ports;
    const stored = games.find(ours.id)?.record;
    if (isSame(stored, ours) || (waitsForComputer && stored && awaitsComputer(stored))) return false;
    const newer = stored ?? games.at(homeOf(ours));
    if (!newer) {
      // The storage was emptied under the game, which is no reason to lose it.
      games.keep(ours);
      return false;
    }
    this.open(newer);
    messages.warn(words.value.storage.otherTab);
    return true;
  }

  private seat(game: Game | null): void {
    const last = this.game.value;
    if (last && 'close' in last) last.close();
    this.game.value = game;
  }

  private keep(record: GameRecord): boolean {
    const { games } = this.ports;
    if (isSame(games.find(record.id)?.record, record)) return true;
    if (this.catchUp()) return false;
    games.keep(record);
    return true;
  }

  private sessionFor(record: GameRecord): Game {
    const { cues, preferences, think } = this.ports;
    // A drag can outlive its screen. Whatever an ended session still asks for is refused.
    const keep = (next: GameRecord): boolean => this.game.peek() === session && this.keep(next);
    const ports = { cues, timer, think, keep };
    const onDone = (setup: Setup, fleet: Fleet): void => this.use(setup, fleet);
    const isAtHand = this.game.peek()?.record.id === record.id;
    const session: Game =
      record.kind === 'led'
        ? new Toy({ ...ports, record })
        : record.kind === 'setup'
          ? new Placement({ ...ports, record, onDone, isAtHand })
          : new Battle({ ...ports, record, pace: () => preferences.pace });
    return session;
  }

  /** Puts a placed fleet to its purpose. */
  private use(setup: Setup, fleet: Fleet): void {
    const { purpose, rules, level, isSeeded, firstFleet } = setup;
    if (purpose === 'hide') {
      this.ports.sharing.hiddenFleet(rules, fleet);
    } else if (purpose === 'duel') {
      const remembers = level === 'admiral' && !isSeeded;
      this.advance(
        newDuel(setup, fleet, remembers ? this.ports.games.records().hidingPlaces[rules] : undefined),
      );
    } else if (firstFleet) {
      this.advance(newPair(setup, firstFleet, fleet));
    } else {
      this.advance({ ...setup, firstFleet: fleet, draft: emptyDraft(RULE_SETS[rules]), vertical: false });
    }
  }
}
