import { batch, signal } from '@preact/signals-core';
import { LED_RULES } from '../../engine/led/led-board.ts';
import { PART_NAMES, type PartName } from '../../game/board/led-part-positions.ts';
import type { Timer } from '../../game/playback/pace.ts';

type ScanSpeed = 'paused' | 'slow' | 'full';

const SLOW_ROW_MS = 1400;
/** However fast the controls are pressed, the lights change less than three times a second. */
const MIN_CHANGE_MS = 340;

export class InsideState {
  readonly isOpen = signal(false);
  readonly speed = signal<ScanSpeed>('slow');
  readonly part = signal<PartName | null>(null);
  /** The row that is switched on, or null when all rows appear lit. */
  readonly litRow = signal<number | null>(null);
  private row = 1;
  private isThrottled = false;
  private stopTicking: (() => void) | undefined;

  constructor(
    private readonly timer: Timer,
    private readonly reducesMotion: () => boolean,
  ) {}

  setOpen(isOpen: boolean): void {
    batch(() => {
      this.isOpen.value = isOpen;
      this.run(this.reducesMotion() ? 'paused' : 'slow');
    });
  }

  run(speed: ScanSpeed): void {
    this.stopTicking?.();
    batch(() => {
      this.speed.value = speed;
      this.part.value = null;
    });
    this.show();
    if (speed === 'slow' && this.isOpen.peek()) this.tick();
  }

  step(): void {
    this.advance();
    this.run('paused');
  }

  explainNext(): void {
    this.part.value = PART_NAMES[this.part.value ? PART_NAMES.indexOf(this.part.value) + 1 : 0] ?? null;
  }

  private tick(): void {
    this.stopTicking = this.timer(SLOW_ROW_MS, () => {
      this.advance();
      this.show();
      this.tick();
    });
  }

  private advance(): void {
    this.row = (this.row % LED_RULES.size) + 1;
  }

  private show(): void {
    const wanted = this.isOpen.peek() && this.speed.peek() !== 'full' ? this.row : null;
    if (this.isThrottled || wanted === this.litRow.peek()) return;
    this.litRow.value = wanted;
    this.isThrottled = true;
    this.timer(MIN_CHANGE_MS, () => {
      this.isThrottled = false;
      this.show();
    });
  }
}
