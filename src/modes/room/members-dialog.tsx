import type { JSX, RenderableProps } from 'preact';
import { useRef } from 'preact/hooks';
import { tidyName } from '../../engine/player-name.ts';
import type { Person } from '../../protocol/room-replies.ts';
import { Button } from '../../ui/controls/button.tsx';
import { NameField } from '../../ui/controls/name-field.tsx';
import { Switch } from '../../ui/controls/switch.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ProfileField } from '../online/player/profile-field.tsx';
import { roomWords } from './lazy-words/index.ts';
import { Face, Name, nameOf } from './people.tsx';
import type { MemberRequest, RoomProps, RoomReplica } from './room-replica.ts';
import { useDetail } from './use-detail.ts';
import './members-dialog.css';

/** Makes a change, and goes back to the list of members. */
async function changeAndList(replica: RoomReplica, request: MemberRequest): Promise<void> {
  if (await replica.change(request)) replica.context.app.messages.show(<MembersDialog replica={replica} />);
}

interface RenameProps extends RoomProps {
  readonly title: string;
  readonly label: string;
  readonly name: string;
  readonly requestFor: (name: string) => MemberRequest;
}

function RenameDialog({
  replica,
  title,
  label,
  name,
  requestFor,
  children,
}: RenderableProps<RenameProps>): JSX.Element {
  const typed = useRef(tidyName(name));
  const rename = (): void => void changeAndList(replica, requestFor(typed.current));
  return (
    <Dialog title={title}>
      <NameField
        label={label}
        name={typed.current}
        placeholder=""
        onChange={(text) => {
          typed.current = text;
        }}
        onEnter={rename}
      />
      <Button look="main" label={roomWords.value.members.rename} onPress={rename} />
      {children}
    </Dialog>
  );
}

function MemberDialog({ replica, person }: RoomProps & { readonly person: Person }): JSX.Element {
  const text = roomWords.value.members;
  const [member, name] = [person.id, nameOf(person)];
  const ask = (question: 'handOver' | 'remove', type: 'hand-over' | 'remove-member') => (): void =>
    replica.context.app.messages.show({
      text: () => roomWords.value.questions[question](name),
      onYes: () => void changeAndList(replica, { type, member }),
    });
  return (
    <RenameDialog
      replica={replica}
      title={name}
      label={text.name}
      name={person.name}
      requestFor={(typed) => ({ type: 'rename-member', member, name: typed })}
    >
      {member !== replica.latest.value?.you?.id && (
        <div class="answers">
          <Button label={text.handOver} onPress={ask('handOver', 'hand-over')} />
          <Button label={text.remove} onPress={ask('remove', 'remove-member')} />
        </div>
      )}
    </RenameDialog>
  );
}

function HostSettings({ replica }: RoomProps): JSX.Element {
  const { members: text, creating } = roomWords.value;
  const { name, isClosed } = replica.view.room;
  const dialog = (
    <RenameDialog
      replica={replica}
      title={text.renameRoom}
      label={creating.name}
      name={name}
      requestFor={(typed) => ({ type: 'set-room', name: typed || name })}
    />
  );
  return (
    <>
      <div class="settings">
        <Switch
          label={text.door}
          isOn={isClosed}
          onChange={(isOn) => void replica.change({ type: 'set-room', isClosed: isOn })}
        />
      </div>
      <Button label={text.renameRoom} onPress={() => replica.context.app.messages.show(dialog)} />
    </>
  );
}

/** Everybody in the room. For the host, each line opens what can be done about that member. */
export function MembersDialog({ replica }: RoomProps): JSX.Element | null {
  useDetail(replica, 'members');
  const view = replica.latest.value;
  if (!view) return null;
  const text = roomWords.value.members;
  const { messages } = replica.context.app;
  const members = view.members ?? view.faces.map((person) => ({ ...person, isHere: true }));
  return (
    <Dialog title={`${text.title} · ${view.attendance.members}`}>
      {replica.isHost ? <HostSettings replica={replica} /> : <ProfileField />}
      <ul class="member-list">
        {members.map((person) => {
          const notes = [person.id === view.room.host?.id && text.host, person.isHere && text.isHere].filter(
            Boolean,
          );
          const line = (
            <>
              <Face person={person} /> <Name person={person} />{' '}
              <small class={person.isHere ? 'is-here' : undefined}>{notes.join(' · ')}</small>
            </>
          );
          return (
            <li key={person.id}>
              {replica.isHost ? (
                <button
                  type="button"
                  class="button"
                  onClick={() => messages.show(<MemberDialog replica={replica} person={person} />)}
                >
                  {line}
                </button>
              ) : (
                <div>{line}</div>
              )}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
