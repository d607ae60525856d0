import type { Level } from '../../engine/bots/computer.ts';

/** How much is made of a victory. */
export type CelebrationLevel = 'modest' | 'proud' | 'grand';

const BY_LEVEL: Record<Level, CelebrationLevel> = { cadet: 'modest', captain: 'proud', admiral: 'grand' };

/** A win over a person or a puzzle has no level, and counts as one over the Captain. */
export const celebrationFor = (level: Level | undefined): CelebrationLevel => BY_LEVEL[level ?? 'captain'];
