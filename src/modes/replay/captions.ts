import { gameResultOf } from '../../engine/match/par.ts';
import { presetOf } from '../../engine/match/presets.ts';
import { describeEnding } from '../../game/replay/ending-text.ts';
import type { Replay } from '../../game/replay/replay.ts';
import { describeRules } from '../../i18n/describe-rules.ts';
import { formatDate, formatTurns } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import type { RecordedGame } from '../../storage/links/replay-link.ts';
import { replayWords } from './lazy-words/index.ts';

/** What the game is, and once it has played to its end, how it ended. */
export interface Caption {
  readonly headline: string;
  readonly detail: string;
}

export function recordedCaption(
  { isAtEnd, rules, led }: Replay,
  { match, names, date }: RecordedGame,
): Caption {
  if (isAtEnd.value) return describeEnding(match, names);
  const { name, about } = describeRules(rules);
  // A duel has its names beside the boards.
  if (!match.isHunt) return { headline: name, detail: presetOf(rules) ? about : '' };
  return {
    headline: replayWords.value.hunts(names[0] ?? ''),
    detail: date ? formatDate(date) : led || rules.turnLimit ? '' : name,
  };
}

/** For the player who hid the fleet, and who wins unless the hunter beats par. */
export function replyCaption({ isAtEnd, rules, end }: Replay, hunter: string, par: number): Caption {
  const text = replayWords.value.reply;
  if (!isAtEnd.value) return { headline: text.hunting(hunter), detail: text.toBeat(formatTurns(rules, par)) };
  const result = gameResultOf(end.outcome ?? 'defeat', end.turn, { par, isContest: true });
  return {
    headline: { victory: words.value.ending.wins(hunter), defeat: text.youWin, draw: text.draw }[result],
    detail: end.outcome === 'victory' ? text.sunk(formatTurns(rules, end.turn), par) : text.escaped,
  };
}
