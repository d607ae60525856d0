import { DAILY_RULES, dailyFleet, dailyId } from '../../engine/match/daily.ts';
import { fleetFor } from '../../engine/match/seeds.ts';
import { hasGame, startPuzzle } from '../../shell/games/start-game.ts';
import type { App } from '../../shell/mode.ts';
import { newHunt } from '../../storage/games/new-game.ts';
import { ARCHIVE_PREFIX, newArchived, newDaily } from './puzzle.ts';

/** Each date has one try. A past puzzle that was begun on its own day continues as that game. */
export function openDate(app: App, date: string): void {
  const isOnTime = date === app.today.value || hasGame(app, dailyId(date));
  const [id, make] = isOnTime ? [dailyId(date), newDaily] : [ARCHIVE_PREFIX + date, newArchived];
  void startPuzzle(app, id, async () =>
    make(date, await app.analyse('parOf', DAILY_RULES, dailyFleet(date), dailyId(date))),
  );
}

export function openPractice(app: App): void {
  const id = app.randomId();
  const fleet = fleetFor(id, DAILY_RULES);
  void startPuzzle(app, id, async () =>
    newHunt(
      { id, mode: 'practice', par: await app.analyse('parOf', DAILY_RULES, fleet, id) },
      DAILY_RULES,
      fleet,
    ),
  );
}
