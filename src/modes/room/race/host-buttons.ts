import type { ButtonSpec } from '../../../ui/controls/button.tsx';
import { roomWords } from '../lazy-words/index.ts';
import type { RoomReplica } from '../room-replica.ts';

export function startRaceButton(replica: RoomReplica, hasComputers: boolean): ButtonSpec {
  const race = replica.view.room.races + 1;
  return {
    label: roomWords.value.race.start,
    onPress: () => void replica.change({ type: 'start-race', race, hasComputers }),
  };
}

/** The next round also comes by itself, so this only cuts the wait short. */
export function nextRoundButton(replica: RoomReplica): ButtonSpec | undefined {
  const { race } = replica.view;
  if (!replica.isHost || !race || race.isOver) return undefined;
  const onPress = (): void =>
    void replica.change({ type: 'next-round', race: race.number, round: race.round });
  return { label: roomWords.value.race.next, onPress };
}
