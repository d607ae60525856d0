import type { Level } from '../../engine/bots/levels.ts';

export type CelebrationLevel = 'modest' | 'proud' | 'grand';

const BY_LEVEL: Record<Level, CelebrationLevel> = { cadet: 'modest', captain: 'proud', admiral: 'grand' };

/** A win over a person or a puzzle has no level, so it is celebrated like a win over the Captain. */
export const celebrationFor = (level: Level | undefined): CelebrationLevel => BY_LEVEL[level ?? 'captain'];
