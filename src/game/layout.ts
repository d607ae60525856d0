import type { JSX } from 'preact';
import type { Show } from './canvas/scene-request.ts';
import type { StatusText } from './status.tsx';

/** What one stage of a game puts on the game screen. */
export interface Layout {
  readonly name: string;
  readonly show: Show;
  readonly status: StatusText;
  readonly body: JSX.Element;
  readonly isOver?: boolean;
  /** A class that changes only how the screen looks. Unlike a new `name`, it does not make a new screen. */
  readonly accent?: string | undefined;
  /** The results bring their own way to the menu. */
  readonly hasOwnMenu?: boolean;
  readonly takesNoCommands?: boolean;
}

/** What a mode brings to the screen of its game. */
export interface Trimmings {
  /** A line under the status. */
  readonly strip: JSX.Element;
  /** In place of the terms while placing, and of Save and Hint in battle. */
  readonly tools: JSX.Element;
  status(usual: StatusText): StatusText;
}
