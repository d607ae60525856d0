import { resultOf } from '../../../engine/board/shot-chart.ts';
import { Battle } from '../../../game/battle/battle.ts';
import { describeMultiHit, withSalvoLeft } from '../../../game/battle/multi-hit-text.ts';
import { aimingPrompt, firstTurnPrompt } from '../../../game/battle/status-text.ts';
import type { Activity } from '../../../game/game-session.ts';
import type { StatusText } from '../../../game/status-line.tsx';
import { nameOfShip } from '../../../i18n/format.ts';
import { words } from '../../../i18n/words.ts';
import { stageOf } from '../sync/game-stage.ts';
import { nameOfRival, onlineWords } from '../words/index.ts';
import type { OnlineGameSource } from './online-game-source.ts';

/** Minutes may pass between two shots, so the status describes only the latest one, and names who fired it. */
function describeLatest(
  battle: Battle,
  { view, replica }: OnlineGameSource,
  usual: string | undefined,
): string | undefined {
  const { status } = onlineWords.value;
  const { log, isViewersTurn, opponent } = battle.view.value;
  const [latest, name] = [log.at(-1), nameOfRival(view)];
  if (aimingPrompt(battle) || battle.aimState.selectedPing.value !== null) return usual;
  if (!latest && view.round > 1 && !battle.rules.hasSalvo) return status.loserStarts;
  const result = latest && resultOf(latest.report);
  // Before the first shot, the rules matter more than the news that the opponent has missed.
  if (result === 'water' && opponent.chart.reports.length === 0) return firstTurnPrompt(battle);
  if (latest?.board === 'own') {
    const { answers, count } = latest.report;
    const sinking = answers.findLast((answer) => answer.result === 'sunk');
    const damage =
      describeMultiHit(latest) ?? (sinking && status.sank(name, nameOfShip(sinking.ship.length)));
    if (damage) return withSalvoLeft(damage, battle.view.value, latest);
    if (count !== undefined) return words.value.weapons.scanned(count);
    if (result === 'hit') return status.hit(name);
    return battle.ring.value ? usual : status.missed(name);
  }
  if (isViewersTurn || battle.ring.value || result === 'sunk' || latest?.report.count !== undefined)
    return usual;
  if (latest && result === 'hit') return describeMultiHit(latest) ?? words.value.status.stillAfloat;
  if (replica.presence.isOpponentHere.value) return status.aiming;
  if (!view.isTimed) return status.away;
  return view.deadline === null ? status.clockWaits : status.awayTimed;
}

function describeWaiting({ pendingRequest: waiting, view }: OnlineGameSource): string | undefined {
  const { unsent } = onlineWords.value.status;
  if (!waiting) return undefined;
  if (waiting.type === 'rematch') return unsent.rematch;
  if (waiting.type !== 'act') return view.record ? unsent.noRematch : unsent.callOff;
  const { type } = waiting.action;
  return type === 'place' ? unsent.fleet : type === 'resign' ? unsent.resign : unsent.shot;
}

export function onlineStatus(
  source: OnlineGameSource,
  activity: Activity,
  usual: StatusText,
  isOverdue: boolean,
): StatusText {
  const { status } = onlineWords.value;
  const [stage, connection] = [stageOf(source.view), source.context.server.state.value];
  const unsent = connection === 'up' ? undefined : describeWaiting(source);
  if (source.view.record) return unsent ? { ...usual, detail: unsent } : usual;
  if (connection === 'down' || unsent)
    return { headline: status.reconnecting, detail: unsent ?? status.safe, tone: 'half' };
  if (!(activity instanceof Battle)) return usual;
  if (stage === 'invited' || stage === 'waiting')
    return {
      headline: status.waiting,
      detail:
        stage === 'waiting' ? status.toPlace : source.view.rivalPlayer ? status.toAccept : status.toJoin,
      tone: 'half',
    };
  if (isOverdue)
    return { ...usual, detail: status.overdue[stage === 'ours' ? 'viewer' : 'rival'], isQuiet: false };
  return { ...usual, detail: describeLatest(activity, source, usual.detail) };
}
