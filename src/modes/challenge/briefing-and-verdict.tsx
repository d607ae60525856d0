// The texts for the hunt of a friend's fleet, at sea or on the LED board. Such a hunt always has a par.

import type { JSX } from 'preact';
import { attackIn } from '../../engine/board/attacks.ts';
import { type Chart, isFleetSunk } from '../../engine/board/shot-chart.ts';
import { isLedRules } from '../../engine/led/led-board.ts';
import { chartOf, isAssisted } from '../../engine/match/match.ts';
import { type GameResult, gameResultOf } from '../../engine/match/par.ts';
import { required } from '../../engine/result.ts';
import { Briefing } from '../../game/battle/briefing.tsx';
import { formatTurns } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import type { App } from '../../shell/mode.ts';
import type { Message } from '../../shell/sharing/message.ts';
import { challengeAddress, withAssistedNote } from '../../shell/sharing/share-game.ts';
import type { Game } from '../../storage/games/game.ts';
import { lacksSendersPar } from '../../storage/links/challenge-id.ts';
import { challengeWords } from './words/index.ts';

const senderOfGame = ({ names }: Game): string => names?.[1] || challengeWords.value.friend;

function parSourceOf(game: Game): 'sender' | 'admiral' | 'limit' {
  if (!lacksSendersPar(game)) return 'sender';
  return isLedRules(game.match.rules) ? 'limit' : 'admiral';
}

function resultOfHunt({ match, par }: Game): GameResult {
  const outcome = match.winner === 0 ? 'victory' : 'defeat';
  return gameResultOf(outcome, chartOf(match, 0).reports.length, { par, isContest: true });
}

export function ChallengeBriefing({
  game,
  chart,
}: {
  readonly game: Game;
  readonly chart: Chart;
}): JSX.Element {
  const { from, goals, pastPar } = challengeWords.value;
  const { par = 0 } = game;
  const goal = goals[parSourceOf(game)](formatTurns(chart.rules, par));
  const isPastPar = chart.reports.length >= par && !isFleetSunk(chart);
  return (
    <Briefing
      title={from(senderOfGame(game))}
      goal={goal}
      warning={isPastPar ? pastPar : undefined}
      chart={chart}
    />
  );
}

/** Says by how much a finished hunt won or lost, and against whom. There is nothing to say if the fleet got away. */
export function verdictOn(game: Game): string | undefined {
  const { margins, parSources } = challengeWords.value;
  const [chart, source] = [chartOf(game.match, 0), parSourceOf(game)];
  if (!isFleetSunk(chart)) return undefined;
  const margin = formatTurns(chart.rules, Math.abs((game.par ?? 0) - chart.reports.length));
  return margins[resultOfHunt(game)](source === 'sender' ? senderOfGame(game) : parSources[source], margin);
}

/** Takes the finished hunt back to the friend, who can watch it. */
export function replyMessage(app: App, game: Game): Message {
  const { share, results } = words.value;
  const { match, par = 0 } = game;
  const { fleet, chart } = required(match.boards[1], 'hunted fleet');
  const attacks = chart.reports.map(attackIn);
  const figures = results.againstPar(formatTurns(chart.rules, attacks.length), par);
  const message = isFleetSunk(chart) ? share.replies[resultOfHunt(game)](figures) : share.escaped;
  const address = challengeAddress(app, {
    rules: chart.rules,
    fleet,
    par,
    attacks,
    isAssisted: isAssisted(match, 0),
  });
  return { text: withAssistedNote(message, game, 0), address, isMain: true };
}
