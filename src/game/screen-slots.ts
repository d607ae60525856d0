import type { ComponentChildren, JSX } from 'preact';
import type { Side } from '../engine/match/match.ts';
import type { ButtonSpec } from '../ui/controls/button.tsx';
import type { Tool } from '../ui/controls/toolbar.tsx';
import type { Battle } from './battle/battle.ts';
import type { SceneContent } from './canvas/scene-request.ts';
import type { GameSession } from './game-session.ts';
import type { HelpPage } from './help/topics.ts';
import type { Character } from './opponent/portrait.tsx';
import type { StatusText } from './status-line.tsx';

/** What every component of the game screen is given. */
export interface GameViewModel {
  readonly session: GameSession;
  readonly slots: ScreenSlots;
}

export interface BattleProps {
  readonly battle: Battle;
  readonly game: GameViewModel;
}

/** What a mode adds to the game screen. The functions run on every render, so they may read signals. */
export interface ScreenSlots {
  help(): HelpPage;
  /** For games in which "You" and "Enemy" would not be clear. */
  playerName?(side: Side): string | undefined;
  opponent?(): Character | undefined;
  ownPortrait?(): string;
  /** A short line under the status, from placement to results. */
  header?(): ComponentChildren;
  /** Changes the status or the class names of the usual layout. */
  adjust?(layout: Layout): Layout;
  /** The layout of an activity that the mode itself provides. `tools` are Help and Type. */
  layout?(game: GameViewModel, tools: readonly Tool[]): Layout;
  placement?(session: GameSession): PlacementSlots;
  battle?(battle: Battle, session: GameSession): BattleSlots;
  results?(): ResultSlots;
  isNewBest?(): boolean;
}

export interface PlacementSlots {
  /** Above the board, usually the choice of rules. */
  readonly terms: ComponentChildren;
  /** After the tools that every placement has. */
  readonly tools?: readonly Tool[];
  /** For a fleet that leads to no battle: the main button's label, and the status line. */
  readonly labels?: { readonly start: string; readonly advice: string };
}

interface BattleSlots {
  /** Above the counters. Use the `Briefing` component, which the layout has room for. */
  readonly briefing?: ComponentChildren;
  /** In place of the score. */
  readonly counter?: ComponentChildren;
  /** In place of Hint. */
  readonly tools?: readonly Tool[];
}

export interface ResultSlots {
  /** In place of the score. */
  summary?(props: BattleProps): ComponentChildren;
  readonly badges?: readonly string[];
  /** In place of the line under the headline. */
  readonly verdict?: string | undefined;
  /** In place of what the opponent says. */
  readonly saying?: string | undefined;
  /** Changes to the Rematch button, such as its label. */
  readonly rematch?: Partial<Tool> | undefined;
  /** Makes Share the main button, with this label. */
  readonly shareLabel?: string | undefined;
  /** The main button. Rematch then becomes one of the tools. */
  readonly next?: ButtonSpec | undefined;
  /** After Review, Rematch and Share. */
  readonly tools?: readonly Tool[];
}

export interface Layout {
  /** Its class names. A change of them counts as a new screen, which takes the focus. */
  readonly name: string;
  /** A class name that only changes the look. */
  readonly accent?: string | undefined;
  readonly canvas: SceneContent;
  readonly status: StatusText;
  readonly body: JSX.Element;
  readonly isOver?: boolean;
}
