import { sum } from '../../engine/sum.ts';
import type { StoredRival } from '../../storage/formats/player-format.ts';
import { onlineMenuWords } from './menu-words/index.ts';

/** The rounds won by the player and by the rival, in all their games but the one with the code `except`. */
export function scoreAgainst(rival: StoredRival | undefined, except?: string): [number, number] {
  const games = Object.entries(rival?.wins ?? {}).filter(([code]) => code !== except);
  return [sum(games.map(([, wins]) => wins[0])), sum(games.map(([, wins]) => wins[1]))];
}

/** Such as "You 7–5 Tom". */
export function describeRivalry(rival: StoredRival): string {
  const { you, friend } = onlineMenuWords.value;
  return `${you} ${scoreAgainst(rival).join('–')} ${rival.name || friend}`;
}
