import type { Timer } from '../playback/pace.ts';
import { type ActivityKind, ALL_COMMANDS, type CommandName, shortcutFor } from './command-table.ts';
import { isCharacter } from './keyboard-layouts.ts';

/** How long a shortcut waits to see whether it begins a word. A hint cannot be taken back, so it waits longer. */
const WAIT_MS = { hint: 700, other: 350 };
/** A key that follows another within this time continues the same input. */
const TYPING_MS = 1500;

interface KeyRouterPorts {
  readonly applies?: (name: CommandName) => boolean;
  readonly activity: ActivityKind;
  readonly timer: Timer;
  readonly run: (command: CommandName) => void;
  /** Opens the command box with this text. */
  readonly openBox: (text: string) => void;
  /** A letter that names a row is never a shortcut, because it may begin a cell that is typed slowly. */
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
 * Routes the keys pressed outside the command box. Typed text moves to the box whole, so that a space or
 * Enter in it does not press the focused control. A letter is a shortcut only if it stands alone, over a
 * board.
 */
export class KeyRouter {
  /** The last shortcut or button key, for as long as it may still turn out to begin a command. */
  private last = '';
  private waiting: CommandName | undefined;
  private stopTimer: (() => void) | undefined;

  constructor(private readonly ports: KeyRouterPorts) {}

  /** Returns whether the key was used. */
  press(key: string, isOverBoard: boolean): boolean {
    if (key === 'Shift' || key === 'CapsLock') return false;
    const { last, waiting, ports } = this;
    // The same shortcut twice is two presses. A shortcut that has already run can only begin a known command.
    const continuesWord = waiting
      ? isText(key) && key !== last
      : /^\D$/.test(last) && beginsCommand(last + key);
    if (continuesWord) return this.moveToBox(last + key);
    this.flush();
    // Enter right after a shortcut must not fire, as after asking for a hint. It does place a rotated ship.
    if (waiting && isActivation(key)) return ports.activity !== 'placement';
    if (this.handleButtonKey(key, last)) return true;
    if (!isText(key)) return false;
    const shortcut = isOverBoard && !ports.namesRow?.(key) ? shortcutFor(key, ports.activity) : undefined;
    return shortcut && (ports.applies?.(shortcut) ?? true) ? this.wait(key, shortcut) : this.moveToBox(key);
  }

  /** Runs the waiting shortcut now, because the player has moved on. */
  flush(): void {
    const { waiting } = this;
    this.reset();
    if (waiting) this.ports.run(waiting);
  }

  reset(): void {
    this.stopTimer?.();
    this.last = '';
    this.waiting = undefined;
  }

  private handleButtonKey(key: string, last: string): boolean {
    const { pressButton, run } = this.ports;
    if (pressButton && isButton(key)) {
      pressButton(Number(key));
      return this.noteLastKey(key);
    }
    if (!isButton(last)) return false;
    if (!/^\d$/.test(key)) return (isActivation(key) || isSeparator(key)) && this.noteLastKey(last);
    // The digit that chose a row was the start of something else, such as 100.
    run('cancel');
    return this.moveToBox(last + key);
  }

  private wait(key: string, shortcut: CommandName): true {
    this.last = key;
    this.waiting = shortcut;
    this.stopTimer = this.ports.timer(WAIT_MS[shortcut === 'hint' ? 'hint' : 'other'], () => {
      this.flush();
      this.noteLastKey(key);
    });
    return true;
  }

  private noteLastKey(key: string): true {
    this.last = key;
    this.stopTimer = this.ports.timer(TYPING_MS, () => this.reset());
    return true;
  }

  private moveToBox(text: string): true {
    this.reset();
    this.ports.openBox(text);
    return true;
  }
}
