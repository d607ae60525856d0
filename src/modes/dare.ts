import { isAssisted, otherSide, type Side } from '../engine/match/match.ts';
import { required } from '../engine/result.ts';
import { isFleetSunk } from '../engine/sea/chart.ts';
import type { Waters } from '../engine/sea/waters.ts';
import { words } from '../i18n/words.ts';
import { type Challenge, writeLink } from '../profile/formats/link.ts';
import { signed } from '../profile/formats/signature.ts';
import { type Game, isPuzzle } from '../profile/game.ts';
import type { Host } from './mode.ts';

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
  const par = isFleetSunk(chart) ? chart.answers.length : 0;
  const text = withHintsOwned(
    par ? share.beat(par) : game.match.winner === side ? share.afloat : share.hunt,
    game,
    side,
  );
  sendLink(host, text, { rules: chart.rules, fleet, par, shots: [], isAssisted: false });
}

function shareReply(host: Host, game: Game, side: Side): void {
  const { share } = words.value;
  const { fleet, chart } = huntedBy(game, side);
  const shots = chart.answers.map(({ cell }) => cell);
  const text = withHintsOwned(isFleetSunk(chart) ? share.reply(shots.length) : share.escaped, game, side);
  sendLink(host, text, {
    rules: chart.rules,
    fleet,
    par: game.par ?? 0,
    shots,
    isAssisted: isAssisted(game.match, side),
  });
}

/** The usual way to share a game: as a dare, or if it was one, back to its sender. */
export function shareHunt(host: Host, game: Game, side: Side): void {
  (isPuzzle(game) ? shareReply : shareDare)(host, game, side);
}
