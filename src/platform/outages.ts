import { computed, type ReadonlySignal, signal } from '@preact/signals-core';

/** The parts that a player would miss, the gravest first. */
const PARTS = ['games', 'analysis', 'picture', 'language', 'sound'] as const;
export type Part = (typeof PARTS)[number];

/** The parts of the game that have failed. It does what it can without them, and says so for as long as that lasts. */
export class Outages {
  private readonly failed = signal<readonly Part[]>([]);
  readonly gravest: ReadonlySignal<Part | undefined> = computed(() =>
    PARTS.find((part) => this.failed.value.includes(part)),
  );

  report(part: Part, cause: unknown): void {
    if (this.failed.peek().includes(part)) return;
    console.warn(`No ${part}:`, cause);
    this.failed.value = [...this.failed.peek(), part];
  }

  clear(part: Part): void {
    if (this.failed.peek().includes(part))
      this.failed.value = this.failed.peek().filter((each) => each !== part);
  }
}
