import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Timer } from '../game/playback/pace.ts';

export const timer: Timer = (ms, action) => {
  const id = setTimeout(action, ms);
  return () => clearTimeout(id);
};

export function delay(ms: number): Promise<void> {
  return new Promise((resolve) => timer(ms, resolve));
}

/** Chrome has the function on a desktop too, where there is no motor. */
export function canVibrate(): boolean {
  return typeof navigator.vibrate === 'function' && navigator.maxTouchPoints > 0;
}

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

/** Long enough for any browser to have started the download. */
const DOWNLOAD_GRACE_MS = 60_000;

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  timer(DOWNLOAD_GRACE_MS, () => URL.revokeObjectURL(link.href));
}

export function onFileDropped(take: (file: File) => void): void {
  window.addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}
