import type { Position } from '../../engine/sea/cells.ts';

import { isWeapon, type Rules, unitOf } from '../../engine/sea/rules.ts';
import type { WeaponUse } from '../../engine/sea/weapons.ts';

export type Activity = 'placement' | 'handover' | 'battle' | 'led' | 'review' | 'film';

interface Command {
  /** What can be typed, in any language. The first word is the one that help shows. */
  readonly words: readonly string[];
  /** The shortcut while a board has the focus. */
  readonly key?: string;
  /** What help shows, for a command that takes a target. */
  readonly example?: string;
  readonly during: readonly Activity[];
}

/** The one table behind typed commands, shortcuts and their help. */
export const COMMANDS = {
  rotate: { words: ['rotate'], key: 'r', during: ['placement'] },
  random: { words: ['random'], during: ['placement'] },
  clear: { words: ['clear'], during: ['placement'] },
  start: { words: ['start'], during: ['placement'] },
  cancel: { words: ['cancel'], key: 'Escape', during: ['placement', 'battle', 'led'] },
  radar: { words: ['radar'], key: 'r', example: 'radar 3 5', during: ['battle'] },
  torpedo: { words: ['torpedo'], key: 't', example: 'torpedo row 3', during: ['battle'] },
  barrage: { words: ['barrage'], key: 'b', example: 'barrage 3 5', during: ['battle'] },
  fire: { words: ['fire'], key: 'f', during: ['battle'] },
  inside: { words: ['inside'], key: 'i', during: ['led'] },
  reveal: { words: ['reveal'], during: ['led'] },
  rematch: { words: ['rematch'], during: ['battle', 'led'] },
  reset: { words: ['reset'], during: ['led'] },
  hint: { words: ['hint'], key: 'h', during: ['battle', 'led'] },
  mark: { words: ['mark'], key: 'm', example: 'mark 3 5', during: ['battle', 'led'] },
  save: { words: ['100', 'save'], during: ['battle', 'led'] },
  export: { words: ['export'], during: ['placement', 'battle', 'led'] },
  menu: { words: ['menu'], during: ['placement', 'handover', 'battle', 'led', 'review', 'film'] },
  help: { words: ['help', '?'], key: '?', during: ['placement', 'battle', 'led'] },
} as const satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export interface CellIntent {
  readonly type: 'cell';
  readonly position: Position;
  readonly vertical?: boolean;
}

/** What every kind of input comes down to. */
export type Intent =
  | CellIntent
  | { readonly type: 'use'; readonly use: WeaponUse }
  | { readonly type: 'mark'; readonly position: Position }
  | { readonly type: Exclude<CommandName, 'mark'> };

export interface NamedCommand extends Command {
  readonly name: CommandName;
}

export const ALL_COMMANDS: readonly NamedCommand[] = (Object.keys(COMMANDS) as CommandName[]).map((name) => ({
  name,
  ...COMMANDS[name],
}));

export function commandsDuring(activity: Activity): NamedCommand[] {
  return ALL_COMMANDS.filter(({ during }) => during.includes(activity));
}

/** Under any other rules a command is refused, and its key is a letter like any other. */
export function appliesUnder(rules: Rules, name: CommandName): boolean {
  return isWeapon(name) ? Boolean(rules.weapons?.[name]) : name !== 'fire' || unitOf(rules) === 'turns';
}

export function shortcutFor(key: string, activity: Activity): CommandName | undefined {
  return commandsDuring(activity).find((each) => each.key?.toLowerCase() === key.toLowerCase())?.name;
}
