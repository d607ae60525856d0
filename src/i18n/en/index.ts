import { advice } from './advice.ts';
import { arsenal } from './arsenal.ts';
import { help } from './help.ts';
import { inside } from './inside.ts';
import { menus } from './menus.ts';
import { messages } from './messages.ts';
import { play } from './play.ts';
import { puzzles } from './puzzles.ts';

const en = { ...advice, ...arsenal, ...menus, ...messages, ...play, ...puzzles, help, inside };

/** Every other language must have exactly this shape. */
export type Catalogue = typeof en;
export default en;
