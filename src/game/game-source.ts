// The interfaces through which a `GameSession` reaches its game. None of them gives it a hidden fleet.

import type { ReadonlySignal } from '@preact/signals-core';
import type { Analyse } from '../engine/analysis-types.ts';
import type { Cell } from '../engine/board/cells.ts';
import type { Rules } from '../engine/board/rules.ts';
import type { Action, Side } from '../engine/match/match.ts';
import type { Targets } from '../engine/match/score.ts';
import type { Connection } from '../referee/connection.ts';
import type { Settings } from '../storage/formats/settings-format.ts';
import type { Notes } from '../storage/games/game.ts';
import type { Cues } from './cues.ts';
import type { Timer } from './playback/pace.ts';
import type { CelebrationLevel } from './results/celebration.ts';

/** What everybody at a game may know about it. */
export interface GameFacts extends Omit<Targets, 'mistakes'> {
  /** A function, because the mistakes grow during the game. */
  readMistakes?(): Targets['mistakes'];
  readonly rules: Rules;
  readonly isHunt: boolean;
  /** How much a victory is celebrated. */
  readonly celebration: CelebrationLevel;
  /** Both sides play on this device, so a battle stops when the turn passes. */
  readonly isSameDevice?: boolean;
  /** Both sides watch the screen at once, so neither fleet is shown. */
  readonly isSideBySide?: boolean | undefined;
  /** The opponent may take days over a turn, so no shot is queued for the next one. */
  readonly isRemote?: boolean;
  /** Said in place of "Enemy". */
  readonly opponentName?: string | undefined;
  /** No coin decides who starts, as in a rematch, which the loser starts. */
  readonly skipsToss?: boolean;
}

/** A player's input that is not a move yet. It is stored, so that it survives a reload. */
export interface Drafts extends Notes {
  readonly pencilled?: readonly Cell[] | undefined;
  /** The cells picked for the next salvo. */
  readonly picked?: readonly Cell[] | undefined;
}

export interface DraftStore {
  read(): Drafts;
  /** Returns false if the change is refused, as when another tab has played on. */
  write(changes: Drafts): boolean;
}

export interface GameSource {
  readonly facts: GameFacts;
  /** Makes random placement repeatable. Without a seed, each random fleet is drawn afresh. */
  readonly seed?: string;
  connect(side: Side): Connection;
  drafts(side: Side): DraftStore;
  /** The action that a server has yet to answer. It may have been made before a reload. */
  pendingAction?(): Action | undefined;
}

/** What the application provides to every game. */
export interface GameServices {
  readonly cues: Cues;
  readonly timer: Timer;
  readonly analyse: Analyse;
  readonly settings: ReadonlySignal<Settings>;
  readonly reducesMotion: ReadonlySignal<boolean>;
  readonly messages: { dismissNotice(): void };
  randomId(): string;
}

export interface PlayContext extends GameServices, GameFacts, Pick<GameSource, 'pendingAction'> {
  readonly drafts: DraftStore;
}
