import { isFleetSunk } from '../../engine/board/shot-chart.ts';
import { isAssisted, otherSide, type Side } from '../../engine/match/match.ts';
import { required } from '../../engine/result.ts';
import { formatTurns } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import type { Game } from '../../storage/games/game.ts';
import type { Challenge } from '../../storage/links/challenge-bytes.ts';
import { writeLink } from '../../storage/links/challenge-link.ts';
import { withSenderName } from '../../storage/links/sender-name.ts';
import type { App } from '../mode.ts';
import { share } from './share.tsx';

export function withAssistedNote(text: string, { match }: Game, side: Side): string {
  return isAssisted(match, side) ? `${text} (${words.value.results.assisted})` : text;
}

export function shareLink(app: App, text: string, challenge: Challenge): void {
  void share(app, text, `#${withSenderName(writeLink(challenge), app.settings.value.nickname)}`);
}

export function shareAsChallenge(app: App, game: Game, side: Side): void {
  const text = words.value.share;
  const { fleet, chart } = required(game.match.boards[otherSide(side)], 'hunted fleet');
  // In a duel the salvos shrink and in a hunt they do not, so their turns cannot be compared.
  const isComparable = game.match.isHunt || !chart.rules.hasSalvo;
  const par = isFleetSunk(chart) && isComparable ? chart.reports.length : 0;
  const message = par
    ? text.beat(formatTurns(chart.rules, par))
    : game.match.winner === side
      ? text.afloat
      : text.hunt;
  shareLink(app, withAssistedNote(message, game, side), {
    rules: chart.rules,
    fleet,
    par,
    attacks: [],
    isAssisted: false,
  });
}
