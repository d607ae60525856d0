import { fleetCellCount, hitCount } from '../../engine/chart.ts';
import { explainHint, judgeAgainstPar } from '../../i18n/describe.ts';
import { words } from '../../i18n/words.ts';
import type { Battle } from '../../play/battle.ts';
import type { StatusText } from '../parts/status.tsx';

function verdictOn({ view, record, viewer }: Battle): string {
  const { status, pair } = words.value;
  const { outcome, enemy, rules } = view.value;
  const fired = enemy.chart.answers.length;
  if (outcome === 'defeat') return status.lost(fleetCellCount(rules) - hitCount(enemy.chart));
  if (record.par) return judgeAgainstPar(fired, record.par);
  return record.kind === 'pair' ? `${pair.player(viewer + 1)}: ${status.won(fired)}` : status.won(fired);
}

/** The one thing most worth saying under the turn, if there is any. */
function adviceOn({ view, armed, adviser, record, viewer }: Battle): string | undefined {
  const { status, pair } = words.value;
  const { enemy, isViewersTurn, rules } = view.value;
  const { answers } = enemy.chart;
  const latest = answers.at(-1);
  const isFirstPing = latest === answers.find((answer) => answer.result === 'water');
  if (armed.value !== null) return status.tapAgain;
  if (adviser.hint.value) return explainHint(rules.size, adviser.hint.value);
  if (latest?.result === 'water' && latest.distance && isFirstPing) return status.firstPing(latest.distance);
  const last = view.value.shots.at(-1);
  if (rules.hitShootsAgain && isViewersTurn && view.value.own && last?.board === 'enemy') return status.again;
  if (record.kind === 'pair') return pair.player(viewer + 1);
  return isViewersTurn && !latest ? status.firstShot : undefined;
}

export function battleStatus(battle: Battle): StatusText {
  const { status } = words.value;
  const { outcome, isViewersTurn, shots } = battle.view.value;
  if (outcome)
    return {
      headline: status[outcome],
      detail: verdictOn(battle),
      tone: outcome === 'victory' ? 'won' : 'lost',
    };
  return {
    headline: isViewersTurn ? status.yourTurn : status.enemysTurn,
    detail: adviceOn(battle),
    tone: battle.phase.value === 'toss' ? 'pending' : isViewersTurn ? 'ours' : 'theirs',
    isQuiet: shots.length > 0 && !battle.adviser.hint.value && battle.armed.value === null,
  };
}
