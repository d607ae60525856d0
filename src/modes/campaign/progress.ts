// Progress is computed from the ledger of results, so every backup has it and merging needs no extra code.

import { range } from '../../engine/board/cells.ts';
import type { Records } from '../../storage/results/stored-results.ts';

export const MISSION_COUNT = 24;
export const CHAPTER_LENGTH = 6;
export const MAX_STARS = 3 * MISSION_COUNT;

const ID_PREFIX = 'mission-';

/** Each try is a separate game, whose id includes the mission's number. Missions count from 1. */
export function idFor(mission: number, fresh: string): string {
  return `${ID_PREFIX}${mission}-${fresh}`;
}

export function missionIn(id: string): number {
  return Number.parseInt(id.slice(ID_PREFIX.length), 10);
}

/** Chapters count from 0. */
export function chapterOf(mission: number): number {
  return Math.floor((mission - 1) / CHAPTER_LENGTH);
}

export interface Progress {
  /** The most stars earned in each mission, in order. */
  readonly stars: readonly number[];
  readonly total: number;
  /** The first mission not yet won. There is none after the last. */
  readonly next: number | undefined;
}

/** `without` is the id of a try to leave out. */
export function progressIn({ ledger }: Records, without?: string): Progress {
  const tries = ledger.entriesStartingWith(ID_PREFIX).filter(({ id }) => id !== without);
  const stars = range(MISSION_COUNT).map((index) =>
    tries.reduce((max, entry) => (missionIn(entry.id) === index + 1 ? Math.max(max, entry.stars) : max), 0),
  );
  return { stars, total: stars.reduce((sum, each) => sum + each), next: stars.indexOf(0) + 1 || undefined };
}

export function isOpen({ stars }: Progress, mission: number): boolean {
  return mission === 1 || Boolean(stars[mission - 1] || stars[mission - 2]);
}
