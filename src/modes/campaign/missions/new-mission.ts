import { fleetFor } from '../../../engine/match/seeds.ts';
import { randomFor } from '../../../engine/random.ts';
import { required } from '../../../engine/result.ts';
import type { Game } from '../../../storage/games/game.ts';
import { type Identity, newBattle, newHunt, withHiddenFleet } from '../../../storage/games/new-game.ts';
import { idFor } from '../progress.ts';
import { MISSION_NAMES, MISSIONS, type Mission, type MissionName } from './missions.ts';
import { drawByHabit } from './placement-habits.ts';

export function nameOfMission(number: number): MissionName {
  return required(MISSION_NAMES[number - 1], `mission ${number}`);
}

export function missionAt(number: number): Mission {
  return MISSIONS[nameOfMission(number)];
}

/** One try at a mission, against a newly drawn fleet. */
export function newMission(number: number, { id: fresh, seed, isSeeded }: Identity): Game {
  const { rules, starTurns, captain } = missionAt(number);
  const id = idFor(number, fresh);
  if (!captain) return { ...newHunt({ id, mode: 'campaign' }, rules, fleetFor(seed, rules)), starTurns };
  const duel = newBattle('campaign', { id, seed, isSeeded }, rules, {
    kind: 'computer',
    level: captain.level,
    seed,
  });
  return { ...withHiddenFleet(duel, drawByHabit(rules, captain.habit, randomFor(seed, 'fleet'))), starTurns };
}
