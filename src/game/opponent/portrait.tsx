import type { JSX } from 'preact';
import { MOODS, type Mood } from './mood.ts';
import './portrait.css';

export interface Character {
  readonly name: string;
  readonly portrait: string;
  /** What screen readers call its fleet, in place of "Enemy". */
  readonly fleetName?: string;
  /** Shown for a moment in place of the portrait, such as a friend's reaction. */
  readonly overlay?: JSX.Element | undefined;
  /** Its lines: at the end, before the player's first shot, and on losing its first ship. */
  readonly says?: { beaten: string; triumphant: string; opening?: string; wounded?: string };
}

interface Props {
  /** A strip with a face for each mood, or a single face, which shows its mood by animation. */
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

interface SayingProps extends Pick<Props, 'mood'> {
  readonly character: Character;
  readonly line: string;
  readonly class?: string;
}

export function Saying({ character, line, mood = 'calm', ...rest }: SayingProps): JSX.Element {
  return (
    <p class={`saying ${rest.class ?? ''}`}>
      <Portrait src={character.portrait} name={character.name} mood={mood} />
      {line}
    </p>
  );
}
