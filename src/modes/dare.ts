import { isAssisted, otherSide, type Side } from '../engine/match/match.ts';
import { required } from '../engine/result.ts';
import { isFleetSunk } from '../engine/sea/chart.ts';
import { words } from '../i18n/words.ts';
import { writeLink } from '../profile/formats/link.ts';
import type { Game } from '../profile/game.ts';
import type { Host } from './mode.ts';

export function withHintsOwned(text: string, { match }: Game, side: Side): string {
  return isAssisted(match, side) ? `${text} (${words.value.results.assisted})` : text;
}

/** The usual way to share a game: as a dare to hunt the same fleet, or if it was one, back to its sender. */
export function shareHunt(host: Host, game: Game, side: Side): void {
  const { share } = words.value;
  const { match, par } = game;
  const { fleet, chart } = required(match.waters[otherSide(side)], 'waters that were hunted');
  const shots = chart.answers.map(({ cell }) => cell);
  const isSunk = isFleetSunk(chart);
  const [text, hunt] = par
    ? [
        isSunk ? share.reply(shots.length) : share.escaped,
        { par, shots, isAssisted: isAssisted(match, side) },
      ]
    : [
        isSunk ? share.beat(shots.length) : share.hunt,
        { par: isSunk ? shots.length : 0, shots: [], isAssisted: false },
      ];
  host.share(withHintsOwned(text, game, side), `#${writeLink({ rules: match.rules, fleet, ...hunt })}`);
}
