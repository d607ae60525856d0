import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { FILLED_RACE } from '../../../protocol/room-requests.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Switch } from '../../../ui/controls/switch.tsx';
import { InviteCard } from '../invite-card.tsx';
import { roomWords } from '../lazy-words/index.ts';
import { Face, nameOf } from '../people.tsx';
import { RoomFrame, type TabProps } from '../room-frame.tsx';
import type { RoomProps, RoomReplica } from '../room-replica.ts';
import { bigScreenButton, membersButton, rulesButton, takeOverButton } from '../room-tools.tsx';
import { startRaceButton } from './host-buttons.ts';
import { RuleCard } from './rule-card.tsx';
import './race-lobby.css';

/** What somebody who is not the host waits for. */
export function describeWait({ view: { room, you } }: RoomReplica): string {
  return roomWords.value.race[you?.mayTakeOver ? 'hostIsAway' : 'waitingForHost'](nameOf(room.host));
}

export function Crew({ replica }: RoomProps): JSX.Element {
  const { faces, attendance } = replica.view;
  const { label, onPress } = membersButton(replica);
  const here = roomWords.value.members.here(attendance.here);
  return (
    <button type="button" class="button crew" aria-label={`${label}, ${here}`} onClick={onPress}>
      <span class="faces">
        {faces.map((person) => (
          <Face key={person.id} person={person} />
        ))}
      </span>
      <span>{here}</span>
    </button>
  );
}

export function RaceLobby({ replica, tab }: TabProps): JSX.Element {
  const text = roomWords.value.race;
  const { room, attendance } = replica.view;
  const { isHost } = replica;
  const hasComputers = useSignal(false);
  const toggle = (isOn: boolean): void => {
    hasComputers.value = isOn;
  };
  // A host's first job is to invite, and a guest's is to learn the rule.
  const inviteCard = (
    <InviteCard replica={replica}>
      <Button {...bigScreenButton(replica)} />
    </InviteCard>
  );
  return (
    <RoomFrame
      replica={replica}
      tab={tab}
      name="in-lobby"
      hero={isHost && inviteCard}
      status={isHost ? attendance.here < 2 && text.alone : describeWait(replica)}
      action={isHost ? startRaceButton(replica, hasComputers.value) : takeOverButton(replica)}
    >
      <Crew replica={replica} />
      <RuleCard preset={room.rules}>{isHost && <Button {...rulesButton(replica)} />}</RuleCard>
      {isHost && attendance.here > 1 && attendance.here < FILLED_RACE && (
        <div class="settings room-card">
          <Switch label={text.computers} isOn={hasComputers.value} onChange={toggle} />
        </div>
      )}
      {!isHost && inviteCard}
    </RoomFrame>
  );
}
