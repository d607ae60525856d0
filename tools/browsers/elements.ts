// The functions here run in the page, so each must stand alone.
import type { Box } from './pixels.ts';

/** The elements that match a selector and whose accessible name starts with `name`. */
export interface Target {
  readonly selector: string;
  readonly name: string;
}

export interface Sighting {
  readonly label: string;
  readonly text: string;
  readonly box: Box;
  /** False while it is covered, or its screen takes no clicks yet. */
  readonly takesClicks: boolean;
}

export function sight({ selector, name }: Target): Sighting | null {
  for (const element of document.querySelectorAll(selector)) {
    const text = element.textContent.trim();
    const label = element.getAttribute('aria-label') ?? text;
    if (!label.startsWith(name) || element.getClientRects().length === 0) continue;
    const { x, y, width, height } = element.getBoundingClientRect();
    const takesClicks = element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return { label, text, box: { x, y, width, height }, takesClicks };
  }
  return null;
}

export function isCanvasShown(): boolean {
  const stage = document.getElementById('stage');
  return stage !== null && getComputedStyle(stage).opacity === '1';
}

/** A canvas that WebGL has taken gives no 2D context. */
export function renderer(): 'Canvas' | 'WebGL' {
  return document.querySelector<HTMLCanvasElement>('#stage canvas')?.getContext('2d') ? 'Canvas' : 'WebGL';
}
