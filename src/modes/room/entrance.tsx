// What stands in for a room that cannot be shown yet: a wait, the form that joins it, or the reason why not.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import type { Result } from '../../engine/result.ts';
import { words } from '../../i18n/words.ts';
import type { Refusal } from '../../protocol/replies.ts';
import { RoomInvitation } from '../../protocol/room-replies.ts';
import { MAX_MEMBERS } from '../../protocol/room-requests.ts';
import { Button } from '../../ui/controls/button.tsx';
import { OnlinePanel, type PanelProblem, problemOf } from '../online/online-panel.tsx';
import { ProfileField } from '../online/player/profile-field.tsx';
import { onlineWords } from '../online/words/index.ts';
import { explainRoomRefusal, roomWords } from './lazy-words/index.ts';
import { Face, nameOf } from './people.tsx';
import type { RoomProps, RoomReplica } from './room-replica.ts';
import { bigScreenButton } from './room-tools.tsx';
import { roomMenuWords } from './words/index.ts';

function problemWith({ context }: RoomReplica, refusal: Refusal | null): PanelProblem | undefined {
  const toMenu = { label: words.value.actions.menu, onPress: () => context.app.navigation.toMenu() };
  const problem = problemOf(context, refusal, toMenu);
  return problem && refusal && !context.server.mismatch.value
    ? { ...problem, text: explainRoomRefusal(refusal) }
    : problem;
}

function JoinForm({ replica, invitation }: RoomProps & { readonly invitation: RoomInvitation }): JSX.Element {
  const { context, code } = replica;
  const { app, server, player } = context;
  const { name, host, members, isClosed } = invitation;
  const text = roomWords.value;
  const isAsking = useSignal(false);
  const join = async (): Promise<void> => {
    if (isAsking.peek()) return;
    isAsking.value = true;
    const isWanted = (): boolean => !replica.isClosed;
    const reply = await player.request(
      (key) => server.request({ type: 'join-room', code, key }, v.null(), isWanted),
      isWanted,
    );
    if (reply?.ok) await Promise.all([replica.watch(), context.games.poll()]);
    else if (reply) app.messages.warn(explainRoomRefusal(reply.refusal));
    isAsking.value = false;
  };
  const obstacle = isClosed ? 'room-closed' : members >= MAX_MEMBERS ? 'room-full' : undefined;
  return (
    <>
      <div class="host">
        {host && <Face person={host} />}
        <h2 translate={false}>{name}</h2>
      </div>
      <p class="detail">
        {roomMenuWords.value.members(members)}
        {host && ` · ${text.joining.hostedBy(nameOf(host))}`}
      </p>
      {obstacle ? <p role="alert">{text.refusals[obstacle]}</p> : <ProfileField onEnter={join} />}
      <Button look="main" label={onlineWords.value.joining.join} isIdle={isAsking.value} onPress={join} />
      <Button {...bigScreenButton(replica)} onPress={() => app.open({ room: code, screen: '1' })} />
    </>
  );
}

export function Entrance({ replica }: RoomProps): JSX.Element {
  const { context, code } = replica;
  const looked = useSignal<Result<RoomInvitation, Refusal> | undefined>(undefined);
  const isStranger = replica.refusal.value?.code === 'not-member';
  useEffect(() => {
    if (!isStranger) return;
    void context.server
      .request({ type: 'look-room', code }, RoomInvitation, () => !replica.isClosed)
      .then((reply) => {
        if (reply?.ok) context.player.avoidAvatars(reply.value.avatars);
        looked.value = reply;
      });
  }, [isStranger]);
  const invitation = isStranger ? looked.value : undefined;
  const refusal = invitation?.ok === false ? invitation.refusal : isStranger ? null : replica.refusal.value;
  return (
    <OnlinePanel
      context={context}
      name="join"
      title={roomMenuWords.value.name}
      problem={problemWith(replica, refusal)}
    >
      {invitation?.ok ? (
        <JoinForm replica={replica} invitation={invitation.value} />
      ) : (
        <p>{roomWords.value.joining.looking}</p>
      )}
    </OnlinePanel>
  );
}
