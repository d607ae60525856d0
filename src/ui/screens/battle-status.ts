import type { OpenGame } from '../../app/open-game.ts';
import type { MatchView } from '../../engine/match/view.ts';
import { fleetCellCount, hitCount } from '../../engine/sea/chart.ts';
import { explainHint } from '../../i18n/advice.ts';
import { judgeAgainstPar, nameOfShip, words } from '../../i18n/words.ts';
import type { Battle } from '../../play/battle.ts';
import type { StatusText } from '../parts/status.tsx';

function verdictOn({ view }: Battle, game: OpenGame): string {
  const { status } = words.value;
  const { outcome, enemy, rules, forfeit } = view.value;
  if (forfeit && outcome) return status.forfeits[forfeit][outcome];
  const fired = enemy.chart.answers.length;
  if (outcome === 'defeat') return status.lost(fleetCellCount(rules) - hitCount(enemy.chart));
  if (game.par) return judgeAgainstPar(fired, game.par);
  return [game.playerName(game.side), status.won(fired)].filter(Boolean).join(': ');
}

/** A sinking in the last exchange of shots. */
function sinkingIn({ shots, own }: MatchView): string | undefined {
  const shot = shots.slice(own ? -2 : -1).findLast(({ answer }) => answer.result === 'sunk');
  if (shot?.answer.result !== 'sunk') return undefined;
  return words.value.status.sank[shot.board](nameOfShip(shot.answer.ship.length));
}

function pingOn({ ring, aids }: Battle): string | undefined {
  const { pings } = words.value;
  if (!ring.value) return undefined;
  const kind = ring.value.explainedBy ?? (aids.value.steps.length > 0 ? 'first' : 'open');
  return pings[kind](ring.value.distance);
}

/** The one thing most worth saying under the turn, if there is any. */
function adviceOn(battle: Battle): string | undefined {
  const { status } = words.value;
  const { view, sights, adviser } = battle;
  const { enemy, own, isViewersTurn, rules, shots } = view.value;
  if (sights.armed.value !== null) return status.tapAgain;
  if (adviser.hint.value && sights.consulted.value === null) return explainHint(rules, adviser.hint.value);
  const news = pingOn(battle) ?? sinkingIn(view.value);
  if (news || !isViewersTurn) return news;
  if (rules.hitShootsAgain && own && shots.at(-1)?.board === 'enemy') return status.again;
  const latest = enemy.chart.answers.at(-1);
  return latest ? (latest.result === 'hit' ? status.stillAfloat : undefined) : status.firstShot;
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
    headline: isViewersTurn
      ? [status.yourTurn, game.playerName(game.side)].filter(Boolean).join(', ')
      : status.enemysTurn,
    detail: adviceOn(battle),
    tone: battle.phase.value === 'toss' ? 'pending' : isViewersTurn ? 'ours' : 'theirs',
    isQuiet:
      shots.length > 0 &&
      !battle.endSideBySide &&
      !battle.adviser.hint.value &&
      !battle.ring.value?.explainedBy &&
      (battle.sights.armed.value ?? battle.sights.consulted.value) === null,
  };
}
