import { chartOf, type Match, otherSide, type Side } from '../../engine/match/match.ts';
import { formatTurns } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';

/** For somebody who was not in the game, to whom "you" and "enemy" would mean nothing. */
export function nameOfSide(names: readonly string[], side: Side): string {
  return names[side] || words.value.ending.player(side + 1);
}

/** How a finished game ended, told to an onlooker. */
export function describeEnding(match: Match, names: readonly string[]): { headline: string; detail: string } {
  const { ending, status } = words.value;
  const winner = match.winner ?? 0;
  const spent = formatTurns(match.rules, chartOf(match, match.isHunt ? 0 : winner).reports.length);
  if (match.isHunt)
    return { headline: winner === 0 ? status.won(spent) : ending.escaped, detail: names[0] ?? '' };
  const last = match.events.at(-1)?.action.type;
  const isForfeit = last === 'resign' || last === 'claim';
  return {
    headline: ending.wins(nameOfSide(names, winner)),
    detail: isForfeit ? ending[last](nameOfSide(names, otherSide(winner))) : status.won(spent),
  };
}
