import { stageOf } from '../../app/online/stages.ts';
import type { TableSession } from '../../app/online/table-session.ts';
import { resultOf } from '../../engine/sea/chart.ts';
import { onlineWords } from '../../i18n/online/words.ts';
import { nameOfShip, words } from '../../i18n/words.ts';
import type { Battle } from '../../play/battle.ts';
import type { StatusText } from '../parts/status.tsx';
import { readying } from '../screens/battle-status.ts';

/** Minutes may pass between two shots, so only the latest is told, and with whose it was. */
function newsOf(
  battle: Battle,
  { view, table }: TableSession,
  usual: string | undefined,
): string | undefined {
  const { status, friend } = onlineWords.value;
  const { log, isViewersTurn } = battle.view.value;
  const [latest, name] = [log.at(-1), view.rival || friend];
  if (readying(battle) || battle.sights.consulted.value !== null) return usual;
  const result = latest && resultOf(latest.report);
  if (latest?.board === 'own') {
    const { answers, count } = latest.report;
    const sinking = answers.findLast((answer) => answer.result === 'sunk');
    if (sinking) return status.sank(name, nameOfShip(sinking.ship.length));
    if (count !== undefined) return words.value.weapons.scanned(count);
    return result === 'hit' ? status.hit(name) : battle.ring.value ? usual : status.missed(name);
  }
  if (isViewersTurn || battle.ring.value || result === 'sunk' || latest?.report.count !== undefined)
    return usual;
  if (result === 'hit') return words.value.status.stillAfloat;
  return table.company.isRivalHere.value ? status.aiming : status.away;
}

export function statusAt(session: TableSession, usual: StatusText, isOverdue: boolean): StatusText {
  const { status } = onlineWords.value;
  const [stage, activity] = [stageOf(session.view), session.activity.value];
  if (session.view.record) return usual;
  if (session.link.state.value === 'down')
    return { headline: status.reconnecting, detail: status.safe, tone: 'half' };
  if (activity.kind === 'placement') return usual;
  if (stage === 'invited' || stage === 'waiting')
    return {
      headline: status.waiting,
      detail: stage === 'invited' ? status.toJoin : status.toPlace,
      tone: 'half',
    };
  if (isOverdue)
    return { ...usual, detail: status.overdue[stage === 'ours' ? 'viewer' : 'rival'], isQuiet: false };
  return { ...usual, detail: newsOf(activity, session, usual.detail) };
}
