import type { JSX } from 'preact';
import type { Show } from '../../play/scene-request.ts';
import type { StatusText } from '../parts/status.tsx';

/** What one stage of a game puts on the game screen. */
export interface Layout {
  readonly name: string;
  readonly show: Show;
  readonly status: StatusText;
  readonly body: JSX.Element;
  readonly isOver?: boolean;
  /** The results bring their own way to the menu. */
  readonly hasOwnMenu?: boolean;
  readonly takesNoCommands?: boolean;
}
