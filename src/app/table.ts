import { signal } from '@preact/signals-core';
import { awaitsComputer, type GameRecord } from '../engine/game.ts';
import { chooseShot } from '../engine/opponents/levels.ts';
import { newDuel } from '../engine/record.ts';
import { words } from '../i18n/words.ts';
import { Battle } from '../play/battle.ts';
import type { Cues } from '../play/cues.ts';
import { Placement } from '../play/placement.ts';
import { Toy } from '../play/toy.ts';
import { toText } from '../storage/envelope.ts';
import { GAME_FORMAT } from '../storage/game-format.ts';
import { type Games, homeOf } from '../storage/games.ts';
import type { Messages } from './messages.ts';
import { timer } from './platform.ts';
import type { Preferences } from './preferences.ts';

export type Game = Placement | Battle | Toy;

export interface TablePorts {
  readonly games: Games;
  readonly cues: Cues;
  readonly messages: Messages;
  readonly preferences: Preferences;
}

function isSame(a: GameRecord | undefined, b: GameRecord): boolean {
  return a === b || (a !== undefined && toText(GAME_FORMAT, a) === toText(GAME_FORMAT, b));
}

/** The one open game. It stores every move, and gives way to newer moves from another tab. */
export class Table {
  readonly game = signal<Game | null>(null);

  constructor(private readonly ports: TablePorts) {}

  /** Opens a game that is already stored, or with null the menu. */
  open(record: GameRecord | null): void {
    this.ports.messages.clear();
    this.seat(record);
  }

  /** Stores a new game, over the unfinished one of its kind, and opens it. */
  begin(record: GameRecord): void {
    this.ports.messages.clear();
    this.ports.games.keep(record);
    this.seat(record);
  }

  /** Moves the open game on to a new stage. */
  advance(record: GameRecord): void {
    if (this.keep(record)) this.open(record);
  }

  /** Adopts what another tab has done to the open game, and tells whether there was anything. */
  catchUp({ waitsForComputer = false } = {}): boolean {
    const ours = this.game.value?.record;
    if (!ours) return false;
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

  private seat(record: GameRecord | null): void {
    const last = this.game.value;
    if (last instanceof Battle) last.close();
    this.game.value = record && this.sessionFor(record);
  }

  private readonly keep = (record: GameRecord): boolean => {
    const { games } = this.ports;
    if (isSame(games.find(record.id)?.record, record)) return true;
    if (this.catchUp()) return false;
    games.keep(record);
    return true;
  };

  private sessionFor(record: GameRecord): Game {
    const { cues, preferences } = this.ports;
    const { keep } = this;
    if (record.kind === 'led') return new Toy({ record, cues, timer, keep });
    if (record.kind === 'setup') {
      return new Placement({
        record,
        cues,
        keep,
        onDone: (setup, fleet) => this.advance(newDuel(setup, fleet)),
      });
    }
    const think = async (...move: Parameters<typeof chooseShot>): Promise<number> => chooseShot(...move);
    return new Battle({ record, cues, timer, keep, think, pace: () => preferences.pace });
  }
}
