// Model-translated from the English, with the words of Lovit și scufundat.
import { menus } from './menus.ts';
import { messages } from './messages.ts';
import { play } from './play.ts';

export default { ...menus, ...messages, ...play };
