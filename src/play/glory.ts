import type { Level } from '../engine/bots/computer.ts';

/** How much is made of a victory. */
export type Glory = 'modest' | 'proud' | 'grand';

const BY_LEVEL: Record<Level, Glory> = { cadet: 'modest', captain: 'proud', admiral: 'grand' };

/** A win over a person or a puzzle has no level, and counts as one over the Captain. */
export const gloryOver = (level: Level | undefined): Glory => BY_LEVEL[level ?? 'captain'];
