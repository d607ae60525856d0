import { fleetFor } from '../../engine/match/seeds.ts';
import type { Host } from '../../shell/mode.ts';
import { newHunt } from '../../storage/games/new-game.ts';
import { ARCHIVE_PREFIX, DAILY_RULES, dailyFleet, dailyId, newArchived, newDaily } from './puzzle.ts';

/** Each date has one try. A past one that is still open from its day goes on as that game. */
export function openDate(host: Host, date: string): void {
  const isOnTime = date === host.today.value || host.has(dailyId(date));
  const [id, make] = isOnTime ? [dailyId(date), newDaily] : [ARCHIVE_PREFIX + date, newArchived];
  host.startPuzzle(id, async () =>
    make(date, await host.analyse('parOf', DAILY_RULES, dailyFleet(date), dailyId(date))),
  );
}

export function openPractice(host: Host): void {
  const id = host.freshId();
  const fleet = fleetFor(id, DAILY_RULES);
  host.startPuzzle(id, async () =>
    newHunt(
      { id, mode: 'practice', par: await host.analyse('parOf', DAILY_RULES, fleet, id) },
      DAILY_RULES,
      fleet,
    ),
  );
}
