import type { Timer } from '../playback/pace.ts';
import { type ActivityKind, ALL_COMMANDS, type CommandName, shortcutFor } from './command-table.ts';
import { isCharacter } from './keyboard-layouts.ts';

/** How long a shortcut waits to see whether it begins a word. A hint cannot be taken back, so it waits longer. */
const WAIT_MS = { hint: 700, other: 350 };
/** A key this soon after another is still part of the same typing. */
const TYPING_MS = 1500;

export interface KeyRouterPorts {
  readonly applies?: (name: CommandName) => boolean;
  readonly activity: ActivityKind;
  readonly timer: Timer;
  readonly run: (command: CommandName) => void;
  /** Moves the typing to the command box, which gets this text. */
  readonly beginLine: (text: string) => void;
  /** A letter that names a row may begin a cell, however slowly that is typed, so it is no shortcut. */
  readonly namesRow?: (key: string) => boolean;
  /** On the LED board, the digits 1 to 5 are its buttons. */
  readonly pressButton?: ((button: number) => void) | undefined;
}

const isText = (key: string): boolean => isCharacter(key) && key !== ' ';
const isSeparator = (key: string): boolean => /^(?!\?)[\p{P}\p{S}x]$/u.test(key);
const isButton = (key: string): boolean => /^[1-5]$/.test(key);
const isActivation = (key: string): boolean => key === 'Enter' || key === ' ';

function beginsCommand(text: string): boolean {
  return ALL_COMMANDS.some(({ words }) => words.some((word) => word.startsWith(text.toLowerCase())));
}

/**
 * Keys pressed outside the command box. Whatever is typed goes there whole, so that no space or Enter in it
 * presses what has the focus. Only a letter that stands alone is a shortcut, and only over a board.
 */
export class KeyRouter {
  /** The last key that did something by itself, while it may yet turn out to be part of more. */
  private last = '';
  private waiting: CommandName | undefined;
  private stopTimer: (() => void) | undefined;

  constructor(private readonly ports: KeyRouterPorts) {}

  /** Tells whether the key was used. */
  press(key: string, isOverBoard: boolean): boolean {
    if (key === 'Shift' || key === 'CapsLock') return false;
    const { last, waiting, ports } = this;
    // The same shortcut twice is two presses. Once one has acted, only a known word takes it back up.
    const continuesWord = waiting
      ? isText(key) && key !== last
      : /^\D$/.test(last) && beginsCommand(last + key);
    if (continuesWord) return this.handOver(last + key);
    this.settle();
    // Nobody means to fire in the same breath as asking for a hint. A turned ship, though, is put down.
    if (waiting && isActivation(key)) return ports.activity !== 'placement';
    if (this.workButtons(key, last)) return true;
    if (!isText(key)) return false;
    const shortcut = isOverBoard && !ports.namesRow?.(key) ? shortcutFor(key, ports.activity) : undefined;
    return shortcut && (ports.applies?.(shortcut) ?? true) ? this.wait(key, shortcut) : this.handOver(key);
  }

  /** Carries out the shortcut that is waiting, since the player has gone on to something else. */
  settle(): void {
    const { waiting } = this;
    this.forget();
    if (waiting) this.ports.run(waiting);
  }

  forget(): void {
    this.stopTimer?.();
    this.last = '';
    this.waiting = undefined;
  }

  private workButtons(key: string, last: string): boolean {
    const { pressButton, run } = this.ports;
    if (pressButton && isButton(key)) {
      pressButton(Number(key));
      return this.remember(key);
    }
    if (!isButton(last)) return false;
    if (!/^\d$/.test(key)) return (isActivation(key) || isSeparator(key)) && this.remember(last);
    // The digit that chose a row was the start of something else, such as 100.
    run('cancel');
    return this.handOver(last + key);
  }

  private wait(key: string, shortcut: CommandName): true {
    this.last = key;
    this.waiting = shortcut;
    this.stopTimer = this.ports.timer(WAIT_MS[shortcut === 'hint' ? 'hint' : 'other'], () => {
      this.settle();
      this.remember(key);
    });
    return true;
  }

  private remember(key: string): true {
    this.last = key;
    this.stopTimer = this.ports.timer(TYPING_MS, () => this.forget());
    return true;
  }

  private handOver(text: string): true {
    this.forget();
    this.ports.beginLine(text);
    return true;
  }
}
