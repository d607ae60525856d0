import { isOneShell } from '../../engine/board/attacks.ts';
import { hashText } from '../../engine/random.ts';
import type { Game } from '../games/game.ts';
import { type Challenge, writeHunt } from './challenge-bytes.ts';
import { encodeLink, writeLink } from './challenge-link.ts';
import { writeV1Rules } from './version-1.ts';

/**
 * A challenge's game id is a hash of its link, so opening the link again finds the same game. The id must never
 * change. Earlier releases wrote a version 1 link whenever the challenge fitted in one, so that link is hashed.
 */
export function idOfLink(challenge: Challenge): string {
  const v1Rules = challenge.attacks.every(isOneShell) ? writeV1Rules(challenge.rules) : undefined;
  const link =
    v1Rules === undefined ? writeLink(challenge) : encodeLink(1, [v1Rules, ...writeHunt(challenge)]);
  return `link-${(hashText(link) >>> 0).toString(36)}`;
}

/** Whether the link had no par. A game does not store this, but the par is part of what its id hashes. */
export function lacksSendersPar({ id, match: { rules, boards } }: Game): boolean {
  const fleet = boards[1]?.fleet ?? [];
  return id === idOfLink({ rules, fleet, par: 0, attacks: [], isAssisted: false });
}
