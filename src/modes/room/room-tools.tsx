// The buttons that a room has wherever a member is in it.
import { words } from '../../i18n/words.ts';
import type { ButtonSpec } from '../../ui/controls/button.tsx';
import { onlineWords } from '../online/words/index.ts';
import { BigScreenDialog } from './big-screen-dialog.tsx';
import { InviteDialog } from './invite-card.tsx';
import { roomWords } from './lazy-words/index.ts';
import { MembersDialog } from './members-dialog.tsx';
import type { RoomReplica } from './room-replica.ts';
import { RulesDialog } from './rules-dialog.tsx';

const ICONS = {
  screen: { path: 'M3 5h18v11.5H3zM8.5 20h7M12 16.5V20' },
  stop: { path: 'M6 6h12v12H6z' },
  leave: { path: 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4' },
};

export function bigScreenButton(replica: RoomReplica): ButtonSpec {
  const onPress = (): void => replica.context.app.messages.show(<BigScreenDialog replica={replica} />);
  return { icon: ICONS.screen, label: roomWords.value.bigScreen, onPress };
}

export function membersButton(replica: RoomReplica): ButtonSpec {
  const onPress = (): void => replica.context.app.messages.show(<MembersDialog replica={replica} />);
  return { icon: 'friends', label: roomWords.value.members.title, onPress };
}

export function rulesButton(replica: RoomReplica): ButtonSpec {
  const onPress = (): void => replica.context.app.messages.show(<RulesDialog replica={replica} />);
  return { icon: 'settings', label: words.value.terms.rules, onPress };
}

/** Only while the host is away, or for the room's owner. */
export function takeOverButton(replica: RoomReplica): ButtonSpec | undefined {
  if (!replica.view.you?.mayTakeOver) return undefined;
  const onPress = (): void => void replica.change({ type: 'take-over' });
  return { icon: 'records', label: roomWords.value.members.takeOver, look: 'plain', onPress };
}

export function stopButton(replica: RoomReplica, what: 'race' | 'tournament'): ButtonSpec[] {
  const { race, tournament } = replica.view;
  const isOn = what === 'race' ? race?.isOver === false : tournament?.winners.length === 0;
  if (!replica.isHost || !isOn) return [];
  const onYes = (): void =>
    void replica.change(
      what === 'race'
        ? { type: 'stop-race', race: race?.number ?? 0 }
        : { type: 'stop-tournament', tournament: tournament?.number ?? 0 },
    );
  const text = () => roomWords.value.questions[what === 'race' ? 'stopRace' : 'stopTournament'];
  const onPress = (): void => replica.context.app.messages.show({ text, prefersNo: true, onYes });
  return [{ icon: ICONS.stop, label: roomWords.value[what].stop, onPress }];
}

function leaveButton(replica: RoomReplica): ButtonSpec {
  const { app, server, player } = replica.context;
  const { room, attendance } = replica.view;
  const onYes = (): void => {
    // The screen closes first, or it would turn into the form that joins the room.
    if (server.state.peek() === 'up') app.navigation.toMenu();
    void replica.change({ type: 'leave-room' }).then((hasLeft) => hasLeft && player.dropRoom(replica.code));
  };
  const text = () => roomWords.value.questions.leave(room.name, attendance.members === 1);
  const onPress = (): void => app.messages.show({ text, prefersNo: true, onYes });
  return { icon: ICONS.leave, label: roomWords.value.members.leave, onPress };
}

export function roomTools(replica: RoomReplica): ButtonSpec[] {
  const invite = (): void => replica.context.app.messages.show(<InviteDialog replica={replica} />);
  return [
    membersButton(replica),
    { icon: 'share', label: onlineWords.value.lobby.invite, onPress: invite },
    bigScreenButton(replica),
    ...(replica.isHost ? [rulesButton(replica)] : [takeOverButton(replica) ?? []].flat()),
    ...stopButton(replica, 'race'),
    leaveButton(replica),
  ];
}
