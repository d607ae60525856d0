import type { ReadonlySignal } from '@preact/signals-core';
import type { Analyse } from '../engine/analyse.ts';
import type { Level } from '../engine/bots/computer.ts';
import type { Side } from '../engine/match/match.ts';
import type { RulesId } from '../engine/match/presets.ts';
import type { Chart } from '../engine/sea/chart.ts';
import type { Rules } from '../engine/sea/rules.ts';
import type { Fleet } from '../engine/sea/ships.ts';
import type { Coaching } from '../game/battle/battle.ts';
import type { Scenery } from '../game/canvas/scenery.ts';
import type { HelpPage } from '../game/help/topics.ts';
import type { Settings } from '../storage/formats/settings-format.ts';
import type { Game } from '../storage/games/game.ts';
import type { Records } from '../storage/results/records.ts';
import type { Standing } from '../storage/results/standings.ts';

/** What an address or a player asks of a new game. A mode takes those that mean something to it. */
export interface Wishes {
  readonly seed?: string;
  readonly rules?: RulesId;
  /** Rules from the editor. They replace the stored house rules once a game has taken them. */
  readonly houseRules?: Rules;
  readonly mission?: number;
  readonly level?: Level;
  readonly attempts?: number;
}

export interface OnlineWishes {
  readonly rules?: RulesId | undefined;
  /** A table's code, as it was typed. Without one, the player sets the terms of a new game. */
  readonly join?: string;
  /** The address's fragment, which may hold a seat that is moving to this device. */
  readonly link?: string;
}

/** With none of these, the chart. */
export interface CampaignWishes {
  readonly mission?: number;
  readonly seed?: string;
  readonly view?: string;
}

export interface StartOptions {
  readonly onBegun?: () => void;
  /** Whether the game that would be replaced is worth a question. By default, one that holds any work is. */
  readonly isWorthAsking?: (unfinished: Game) => boolean;
}

/** What the application does for a mode. */
export interface Host {
  readonly settings: ReadonlySignal<Settings>;
  readonly records: ReadonlySignal<Records>;
  readonly today: ReadonlySignal<string>;
  readonly analyse: Analyse;
  freshId(): string;
  remember(changes: Partial<Settings>): void;
  /** Stores and opens a new game, asking first if that would throw a player's work away. */
  start(game: Game, options?: StartOptions): void;
  /** The same, unless a fleet is half placed in this mode: then that is opened. */
  startPlacing(game: Game): void;
  /** Whether this device holds a game, or its result. */
  has(id: string): boolean;
  /** A puzzle has one try: opened again, it goes on, or shows its result. `make` is called only the first time. */
  startPuzzle(id: string, make: () => Promise<Game>): void;
  /** Puts the open game on other terms, asking first if that takes its ships off the board. */
  revise(game: Game, onRevised?: () => void): void;
  /** Keeps a finished game that came in a link, and plays it back. */
  receive(game: Game, link: string): void;
  /** Loads online play, and opens what is wished for. */
  playOnline(wishes: OnlineWishes): void;
  /** Loads the campaign, and opens its chart, a mission's briefing, or its ending. */
  openCampaign(wishes: CampaignWishes): void;
  /** Sends a text with a link to this site. `address` is its query or its fragment. */
  share(text: string, address: string): void;
}

/** A button that a mode puts on a screen. `icon` is a path in a 24×24 box. */
export interface ButtonSpec {
  readonly label: string;
  readonly icon?: string;
  readonly act: () => void;
}

export type Entrance = ButtonSpec &
  (
    | { readonly place: 'card'; readonly about: string; readonly picture: string }
    | { readonly place: 'friends'; readonly about: string }
    | {
        readonly place: 'tools';
        readonly name: string;
        readonly isFresh: boolean;
        readonly tip?: ButtonSpec | undefined;
      }
  );

/** What a puzzle says of itself, beside its board. */
export interface Briefing {
  readonly title: string;
  readonly goal: string;
  /** Takes the goal's place once the par is spent, where that loses the game. */
  readonly pastPar?: string;
  /** Its goal has the one rule that matters in it. */
  readonly tellsRule?: boolean;
}

/** A computer with a name and a face. */
export interface Character {
  readonly name: string;
  readonly portrait: string;
  readonly says: Readonly<Record<'waiting' | 'opening' | 'wounded' | 'beaten' | 'triumphant', string>>;
}

export interface DayResult {
  /** Null where only the day itself was kept. */
  readonly overPar: number | null;
  /** It was finished too late for the streak, or played from the calendar. */
  readonly isLate: boolean;
  readonly isAssisted: boolean;
}

/** The results of a mode that has one game for each calendar day. Dates are YYYY-MM-DD. */
export interface Almanac {
  readonly firstDate: string;
  readonly today: string;
  readonly results: ReadonlyMap<string, DayResult>;
  play(date: string): void;
}

/** One way to play. Shared code asks it, and never looks at its id. What it leaves out is done the usual way. */
export interface Mode {
  /** Letters, digits and hyphens. It is stored with each game and result, so it never changes. */
  readonly id: string;
  name(): string;

  // How it starts.
  /** Whether it can be played under these rules, which a file may have paired with it. Usually it can. */
  allows?(rules: Rules): boolean;
  entrance?(host: Host): Entrance;
  /** The game that How to play explains for it on the menu. */
  guide?(host: Host): HelpPage;
  /** What `?mode=NAME` does. */
  readonly address?: { readonly name: string; open(host: Host, wishes: Wishes): void };
  changeTerms?(host: Host, game: Game, wishes: Wishes): void;
  /** For a mode that has no battle, and so no hand-over and nothing to resume: what becomes of the fleet. */
  readonly fleetUse?: { label(): string; advice(): string; use(host: Host, game: Game, fleet: Fleet): void };
  /** The game as it should be when the player's fleet is set. */
  beforeBattle?(host: Host, game: Game): Game;
  briefing?(game: Game): Briefing | undefined;
  /** What a guided game has its player do next. */
  coach?(game: Game, chart: Chart): Coaching | undefined;
  rival?(game: Game): Character | undefined;
  scenery?(game: Game): Scenery | undefined;
  /** What its players are called, until the game has names of its own. */
  names?(host: Host): readonly string[];

  // How it is kept.
  /** Save puts its battle in the one saved slot. */
  readonly usesSlot?: boolean;
  /** Whether a new game replaces an unfinished one. Usually it does, unless either is a puzzle. */
  replaces?(unfinished: Game): boolean;

  /** What tells a game from others of its mode, on the menu and in Records. On the menu it is usually its par. */
  tag?(id: string): string;

  // How it ends.
  /** Where "you" and "enemy" would not be clear. */
  playerName?(side: Side): string;
  /** Its results are not the device owner's alone, so they set no best and show no stars. */
  readonly isUnranked?: boolean;
  /** A game of it that has a par is won only by beating that. */
  readonly isContest?: boolean;
  /** Whom or what the result was against, where the headline does not tell. */
  verdict?(game: Game): string | undefined;
  badges?(host: Host, game: Game): string[];
  almanac?(host: Host): Almanac;
  /** Makes Share the main button of the results. It says what sharing does, and whether it is signed with a name. */
  mainShare?(game: Game): { readonly label: string; readonly isSigned: boolean } | undefined;
  share?(host: Host, game: Game, side: Side): void;
  /** Its figures under Records, each with its name. With none it has no standing there. */
  figures?(standing: Standing): [name: string, figure: string][];
  /** A line for the top of Records. */
  remark?(host: Host): string | undefined;

  // What comes next.
  rematch?(host: Host, game: Game): void;
  /** Where Rematch is not the same game again, what it is instead. */
  rematchLabel?(): string;
  /** Takes the place of Rematch as the main button of the results. */
  onward?(host: Host, game: Game): ButtonSpec | undefined;
  invitations?(host: Host, game: Game): ButtonSpec[];
  /** Its games were played elsewhere, and open as a film. */
  readonly isFilmed?: boolean;
}
