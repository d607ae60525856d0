import type { JSX } from 'preact';
import type { GameSession } from '../../../game/game-session.ts';
import { Button, type ButtonSpec } from '../../../ui/controls/button.tsx';
import { hasBegun, stageOf } from '../sync/game-stage.ts';
import { onlineWords } from '../words/index.ts';
import { InvitationDialog, ReactionsDialog } from './dialogs.tsx';
import type { OnlineGameSource } from './online-game-source.ts';

const ICONS = {
  react: { path: 'M4 5h16v11H11l-4.5 4v-4H4zM8.5 10.5h.1M12 10.5h.1M15.5 10.5h.1' },
  device: { path: 'M3.5 6.5h11M3.5 6.5v10h9M14.5 9.5h6v11h-6zM17.5 17.5h.1' },
  flag: { path: 'M6 21V4M6 5c4-2.5 8 2.5 13 0v8c-5 2.5-9-2.5-13 0' },
};

export function reactButton(source: OnlineGameSource): ButtonSpec {
  const onPress = (): void => source.context.app.messages.show(<ReactionsDialog source={source} />);
  return { label: onlineWords.value.react, icon: ICONS.react, onPress };
}

interface Props {
  readonly source: OnlineGameSource;
  readonly session: GameSession;
  readonly isOverdue: boolean;
}

export function OnlineTools({ source, session, isOverdue }: Props): JSX.Element {
  const { messages, store } = source.context.app;
  const { view } = source;
  const text = onlineWords.value;
  const stage = stageOf(view);
  const invite = (): void => messages.show(<InvitationDialog source={source} />);
  const ending = hasBegun(view) ? 'resign' : 'callOff';
  const end = (): void => {
    // The question may have stayed open until another round began.
    if (source.view.round !== view.round) return;
    if (ending === 'resign') session.act({ type: 'resign' });
    else source.request('call-off');
  };
  return (
    <>
      {stage === 'invited' ? (
        <Button look="tool" class="is-fresh" icon="share" label={text.lobby.invite} onPress={invite} />
      ) : (
        <Button look="tool" {...reactButton(source)} />
      )}
      {isOverdue && stage === 'theirs' ? (
        <Button
          key="claim"
          look="tool"
          class="is-highlighted"
          icon="records"
          label={text.claim}
          onPress={() => session.act({ type: 'claim' })}
        />
      ) : (
        <Button
          look="tool"
          // Where storage fails, the link to the seat is the only way to keep the game.
          class={store.problem.value ? 'is-highlighted' : undefined}
          icon={ICONS.device}
          label={text.device.button}
          onPress={() => session.dispatch({ type: 'export' })}
        />
      )}
      <Button
        look="tool"
        icon={ICONS.flag}
        label={text[ending]}
        onPress={() =>
          messages.show({ text: () => onlineWords.value[`${ending}Question`], prefersNo: true, onYes: end })
        }
      />
    </>
  );
}
