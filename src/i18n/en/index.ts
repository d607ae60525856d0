import { advice } from './advice.ts';
import { commands } from './commands.ts';
import { game } from './game.ts';
import { help } from './help.ts';
import { rules } from './rules.ts';
import { shell } from './shell.ts';
import { storage } from './storage.ts';

const en = { ...advice, ...rules, ...shell, ...commands, ...game, ...storage, help };

/** Every other language must have exactly this shape. */
export type Catalogue = typeof en;
export default en;
