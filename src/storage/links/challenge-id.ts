import { hashText } from '../../engine/random.ts';
import type { Game } from '../games/game.ts';
import type { Challenge } from './challenge-bytes.ts';
import { writeLink } from './challenge-link.ts';

/** A game's id is made from its link, so however often that is opened, it is one game. */
export function idOfLink(challenge: Challenge): string {
  return `link-${(hashText(writeLink(challenge)) >>> 0).toString(36)}`;
}

/** Whether a challenge came with no par of its sender's. The game does not store that, but its id depends on it. */
export function lacksSendersPar({ id, match: { rules, waters } }: Game): boolean {
  const fleet = waters[1]?.fleet ?? [];
  return id === idOfLink({ rules, fleet, par: 0, attacks: [], isAssisted: false });
}
