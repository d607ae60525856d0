// The requests of the daily table. A device sends its moves, and the server plays them again.
import { LRUCache } from 'lru-cache';
import { parOf } from '../../src/engine/analysis.ts';
import { DAILY_RULES, dailyFleet, dailyId } from '../../src/engine/match/daily.ts';
import { type Action, applyAll, isAssisted, startHunt } from '../../src/engine/match/match.ts';
import { accept } from '../../src/engine/result.ts';
import { DAILY_POSTING_DAYS } from '../../src/protocol/requests.ts';
import type { DailyTable } from '../../src/protocol/room-replies.ts';
import type { RoomRequestOf } from '../../src/protocol/room-requests.ts';
import { type Reply, refusal } from '../client.ts';
import type { Player } from '../players/player.ts';
import type { Services } from '../services.ts';
import { dayAt } from '../store/days.ts';
import { dailyTableOf, firstDayOfTable } from './daily-scores.ts';
import { peopleOf } from './people.ts';
import { memberWithId } from './room.ts';
import { findMember } from './room-access.ts';

/** Against the limit on downloads, a table counts as this many games. */
const TABLE_COST = 50;

/** Par takes a whole game of the Admiral's, so it is worked out once for each date. */
const pars = new LRUCache<string, number>({
  max: 2 * DAILY_POSTING_DAYS,
  memoMethod: (date) => parOf(DAILY_RULES, dailyFleet(date), dailyId(date)),
});

/** The date as a day, if it is recent. It is already tomorrow in some time zones. */
function recentDayOf(date: string): Reply<number> {
  const [day, today] = [dayAt(Date.parse(date)), dayAt(Date.now())];
  return day <= today + 1 && day >= today - DAILY_POSTING_DAYS ? accept(day) : refusal('bad-date');
}

export async function postDaily(
  { dailies, limits }: Services,
  player: Player,
  { date, actions, isLate }: RoomRequestOf<'post-daily'>,
): Promise<Reply<null>> {
  const day = recentDayOf(date);
  if (!day.ok) return day;
  if (!(await limits.allows('change', player.id))) return refusal('too-many');
  const moves = actions.map((action) => ({ side: 0, action }) as const);
  const match = applyAll(startHunt(DAILY_RULES, dailyFleet(date)), moves);
  if (!match.ok) return refusal(match.refusal);
  if (match.value.winner !== 0) return refusal('not-over');
  await dailies.add({
    player_id: player.id,
    day: day.value,
    shots: match.value.turn,
    par: pars.memo(date),
    is_hinted: Number(isAssisted(match.value, 0)),
    is_late: Number(isLate),
    actions: JSON.stringify(actions),
  });
  return accept(null);
}

export async function dailyTable(
  services: Services,
  request: RoomRequestOf<'daily-table'>,
): Promise<Reply<DailyTable>> {
  const [found, day] = [await findMember(services, request), recentDayOf(request.date)];
  if (!found.ok) return found;
  if (!day.ok) return day;
  const { room, member } = found.value;
  if (!(await services.limits.allows('download', member.player.id, TABLE_COST))) return refusal('too-many');
  const results = await services.dailies.inRoom(room.code, firstDayOfTable(day.value));
  return accept({
    par: pars.memo(request.date),
    ...dailyTableOf(day.value, results, peopleOf(room.members)),
  });
}

/** Another member's moves would give the fleet away, so they are sent only to one who has finished that puzzle. */
export async function dailyHunt(
  services: Services,
  request: RoomRequestOf<'daily-hunt'>,
): Promise<Reply<Action[]>> {
  const { dailies, limits } = services;
  const found = await findMember(services, request);
  if (!found.ok) return found;
  const { room, member } = found.value;
  const [day, other] = [dayAt(Date.parse(request.date)), memberWithId(room, request.member)];
  if (!(await limits.allows('download', member.player.id))) return refusal('too-many');
  if (!(await dailies.find(member.player.id, day))) return refusal('play-first');
  const result = other && (await dailies.find(other.player.id, day));
  return result ? accept(JSON.parse(result.actions)) : refusal('unknown-member');
}
