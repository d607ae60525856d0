// Moves a race on without its host. Several processes may try at once, and the room's compare-and-set lets one succeed.
import { accept } from '../../src/engine/result.ts';
import type { StoreConnection } from '../store/connection.ts';
import { dueStep, endRoundIfDue, startNextRound, stopRace } from './race-steps.ts';
import type { Presence, Room } from './room.ts';
import type { RoomRepository } from './room-repository.ts';
import { setUpRound } from './round-setup.ts';

interface Ports {
  readonly rooms: RoomRepository;
  readonly connection: StoreConnection;
}

/** Returns the room as it is after the step, if one was due. */
export async function takeDueStep(
  { rooms, connection }: Ports,
  room: Room,
  presence: Presence,
): Promise<Room | undefined> {
  const { code, race } = room;
  const step = dueStep(room, presence, connection.clock);
  if (!race || !step) return room;
  const setup = step === 'next' ? await setUpRound(race) : undefined;
  await rooms.change(code, (latest) => {
    const { clock } = connection;
    if (dueStep(latest, presence, clock) !== step) return accept(latest);
    if (setup) return startNextRound(latest, { race: race.number, round: race.round }, setup, clock);
    return accept(step === 'end' ? endRoundIfDue(latest, presence, clock) : stopRace(latest, race.number));
  });
  return rooms.find(code);
}
