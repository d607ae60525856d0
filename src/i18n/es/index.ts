// Model-translated from the English, with the words of Hundir la Flota.
import { advice } from './advice.ts';
import { arsenal } from './arsenal.ts';
import { help } from './help.ts';
import { inside } from './inside.ts';
import { menus } from './menus.ts';
import { messages } from './messages.ts';
import { play } from './play.ts';
import { puzzles } from './puzzles.ts';

export default { ...advice, ...arsenal, ...menus, ...messages, ...play, ...puzzles, help, inside };
