import { advice } from './advice.ts';
import { menus } from './menus.ts';
import { messages } from './messages.ts';
import { play } from './play.ts';

const en = { ...advice, ...menus, ...messages, ...play };

/** Every other language must have exactly this shape. */
export type Catalogue = typeof en;
export default en;
