import type { OpenGame } from '../../app/open-game.ts';
import { distanceAt, fleetCellCount, hitCount } from '../../engine/sea/chart.ts';
import { explainHint, judgeAgainstPar, words } from '../../i18n/words.ts';
import type { Battle } from '../../play/battle.ts';
import type { StatusText } from '../parts/status.tsx';

function verdictOn({ view }: Battle, game: OpenGame): string {
  const { status } = words.value;
  const { outcome, enemy, rules } = view.value;
  const fired = enemy.chart.answers.length;
  if (outcome === 'defeat') return status.lost(fleetCellCount(rules) - hitCount(enemy.chart));
  if (game.par) return judgeAgainstPar(fired, game.par);
  return [game.playerName(game.side), status.won(fired)].filter(Boolean).join(': ');
}

/** The one thing most worth saying under the turn, if there is any. */
function adviceOn(
  { view, sights: { armed, consulted }, adviser }: Battle,
  game: OpenGame,
): string | undefined {
  const { status } = words.value;
  const { enemy, isViewersTurn, rules } = view.value;
  const { answers } = enemy.chart;
  const latest = answers.at(-1);
  const isFirstPing = latest === answers.find((answer) => answer.result === 'water');
  if (armed.value !== null) return status.tapAgain;
  const distance = distanceAt(enemy.chart, consulted.value);
  if (distance) return status.ping(distance);
  if (adviser.hint.value) return explainHint(rules.size, adviser.hint.value);
  if (latest?.result === 'water' && latest.distance && isFirstPing) return status.ping(latest.distance);
  const last = view.value.shots.at(-1);
  if (rules.hitShootsAgain && isViewersTurn && view.value.own && last?.board === 'enemy') return status.again;
  if (!isViewersTurn) return undefined;
  return game.playerName(game.side) ?? (latest ? undefined : status.firstShot);
}

export function battleStatus(battle: Battle, game: OpenGame): StatusText {
  const { status } = words.value;
  const { outcome, isViewersTurn, shots } = battle.view.value;
  if (outcome)
    return {
      headline: status[outcome],
      detail: verdictOn(battle, game),
      tone: outcome === 'victory' ? 'won' : 'lost',
    };
  return {
    headline: isViewersTurn ? status.yourTurn : status.enemysTurn,
    detail: adviceOn(battle, game),
    tone: battle.phase.value === 'toss' ? 'pending' : isViewersTurn ? 'ours' : 'theirs',
    isQuiet:
      shots.length > 0 &&
      !battle.adviser.hint.value &&
      (battle.sights.armed.value ?? battle.sights.consulted.value) === null,
  };
}
