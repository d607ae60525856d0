import { chartOf, isAssisted, otherSide, type Side } from '../../engine/match/match.ts';
import { type GameResult, gameResultOf } from '../../engine/match/par.ts';
import { required } from '../../engine/result.ts';
import { attackIn } from '../../engine/sea/attacks.ts';
import { isFleetSunk } from '../../engine/sea/chart.ts';
import type { Waters } from '../../engine/sea/waters.ts';
import { formatTurns, words } from '../../i18n/words.ts';
import { type Game, isPuzzle } from '../../storage/games/game.ts';
import type { Challenge } from '../../storage/links/challenge-bytes.ts';
import { writeLink } from '../../storage/links/challenge-link.ts';
import { signed } from '../../storage/links/sender-name.ts';
import type { Host } from '../mode.ts';

export function withHintsOwned(text: string, { match }: Game, side: Side): string {
  return isAssisted(match, side) ? `${text} (${words.value.results.assisted})` : text;
}

export function sendLink(host: Host, text: string, challenge: Challenge): void {
  host.share(text, `#${signed(writeLink(challenge), host.settings.value.nickname)}`);
}

function huntedBy({ match }: Game, side: Side): Waters {
  return required(match.waters[otherSide(side)], 'waters that were hunted');
}

/** Dares a friend to hunt the same fleet. */
export function shareDare(host: Host, game: Game, side: Side): void {
  const { share } = words.value;
  const { fleet, chart } = huntedBy(game, side);
  // A duellist's salvos shrink and a hunter's do not, so their turns cannot be compared.
  const isComparable = game.match.isHunt || !chart.rules.hasSalvo;
  const par = isFleetSunk(chart) && isComparable ? chart.reports.length : 0;
  const text = withHintsOwned(
    par ? share.beat(formatTurns(chart.rules, par)) : game.match.winner === side ? share.afloat : share.hunt,
    game,
    side,
  );
  sendLink(host, text, { rules: chart.rules, fleet, par, attacks: [], isAssisted: false });
}

/** How a friend's challenge ended for its hunter. */
export function contestResultOf({ match, par }: Game): GameResult {
  const outcome = match.winner === 0 ? 'victory' : 'defeat';
  return gameResultOf(outcome, chartOf(match, 0).reports.length, { par, isContest: true });
}

function shareReply(host: Host, game: Game, side: Side): void {
  const { share, results } = words.value;
  const { fleet, chart } = huntedBy(game, side);
  const attacks = chart.reports.map(attackIn);
  const figures = results.againstPar(formatTurns(chart.rules, attacks.length), game.par ?? 0);
  const text = withHintsOwned(
    isFleetSunk(chart) ? share.replies[contestResultOf(game)](figures) : share.escaped,
    game,
    side,
  );
  sendLink(host, text, {
    rules: chart.rules,
    fleet,
    par: game.par ?? 0,
    attacks,
    isAssisted: isAssisted(game.match, side),
  });
}

/** The usual way to share a game: as a dare, or if it was one, back to its sender. */
export function shareHunt(host: Host, game: Game, side: Side): void {
  (isPuzzle(game) ? shareReply : shareDare)(host, game, side);
}
