// Model-translated from the English, with the words of Lovit și scufundat.
import { advice } from './advice.ts';
import { commands } from './commands.ts';
import { game } from './game.ts';
import { help } from './help.ts';
import { rules } from './rules.ts';
import { shell } from './shell.ts';
import { storage } from './storage.ts';

export default { ...advice, ...rules, ...shell, ...commands, ...game, ...storage, help };
