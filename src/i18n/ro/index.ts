// Model-translated from the English, with the words of Lovit și scufundat.
import { advice } from './advice.ts';
import { menus } from './menus.ts';
import { messages } from './messages.ts';
import { play } from './play.ts';

export default { ...advice, ...menus, ...messages, ...play };
