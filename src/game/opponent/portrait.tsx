import type { JSX } from 'preact';
import type { Level } from '../../engine/bots/computer.ts';
import { MOODS, type Mood } from './mood.ts';

export const portraitOf = (level: Level): string =>
  new URL(`../../../assets/art/levels/${level}.svg`, import.meta.url).href;

interface Props {
  /** A strip with a face for each mood, or one face, which then shows its mood by moving. */
  readonly src: string;
  readonly name?: string;
  readonly mood?: Mood;
}

export function Portrait({ src, name = '', mood = 'calm' }: Props): JSX.Element {
  const objectPosition = `${(100 * MOODS.indexOf(mood)) / (MOODS.length - 1)}%`;
  return (
    <img class={`portrait is-${mood}`} src={src} alt={name} style={{ objectPosition }} draggable={false} />
  );
}
