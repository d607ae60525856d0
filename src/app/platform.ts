import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Timer } from '../play/pace.ts';

export const timer: Timer = (ms, action) => {
  const id = setTimeout(action, ms);
  return () => clearTimeout(id);
};

/** 64 random bits as text. `randomUUID` is missing over plain http. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) =>
    word.toString(36).padStart(7, '0'),
  ).join('');
}

export function mediaMatches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}
