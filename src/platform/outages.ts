import { computed, type ReadonlySignal, signal } from '@preact/signals-core';

/** The parts that can fail, the most severe first. */
const PARTS = ['games', 'analysis', 'canvas', 'language', 'sound'] as const;
export type Part = (typeof PARTS)[number];

/** Lists the parts of the game that have failed. The game goes on without them, and a banner names the worst. */
export class Outages {
  private readonly failed = signal<readonly Part[]>([]);
  readonly mostSevere: ReadonlySignal<Part | undefined> = computed(() =>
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
