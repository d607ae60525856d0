import { isFleetSunk } from '../../engine/board/shot-chart.ts';
import { isAssisted, otherSide, type Side } from '../../engine/match/match.ts';
import { required } from '../../engine/result.ts';
import type { GameViewModel } from '../../game/screen-slots.ts';
import { formatTurns } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import type { Game } from '../../storage/games/game.ts';
import type { Challenge } from '../../storage/links/challenge-bytes.ts';
import { writeLink } from '../../storage/links/challenge-link.ts';
import { withSenderName } from '../../storage/links/sender-name.ts';
import type { App } from '../mode.ts';
import type { Message } from './message.ts';

export function withAssistedNote(text: string, { match }: Game, side: Side): string {
  return isAssisted(match, side) ? `${text} (${words.value.results.assisted})` : text;
}

export function challengeAddress(app: App, challenge: Challenge): string {
  return `#${withSenderName(writeLink(challenge), app.settings.value.nickname)}`;
}

function challengeMessage(app: App, game: Game, side: Side): Message {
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
  const address = challengeAddress(app, { rules: chart.rules, fleet, par, attacks: [], isAssisted: false });
  return { text: withAssistedNote(message, game, side), address };
}

const importShareDialog = () => import('./share-chunk.tsx');

/** Opens Share for a finished game, as `side` played it. */
export function shareGame(
  app: App,
  game: Game,
  { session: { side }, slots }: GameViewModel,
  message = challengeMessage(app, game, side),
): void {
  const opponent = slots.opponent?.();
  const shared = {
    match: game.match,
    date: game.date,
    names: [
      slots.playerName?.(0) || app.settings.value.nickname,
      opponent?.name ?? slots.playerName?.(1) ?? '',
    ],
    portraits: [slots.ownPortrait?.(), opponent?.portrait],
  };
  app.loader.run(importShareDialog, (code) => code.showShareDialog(app, shared, message));
}
