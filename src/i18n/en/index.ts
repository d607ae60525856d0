import { menus } from './menus.ts';
import { messages } from './messages.ts';
import { play } from './play.ts';

const en = { ...menus, ...messages, ...play };

/** Every other language must have exactly this shape. */
export type Catalogue = typeof en;
export default en;
