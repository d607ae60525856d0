import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { REACT_ICON } from '../../../app/online/describe-table.ts';
import type { OpenGame } from '../../../app/open-game.ts';
import { GameScreen } from '../../../game/game-screen.tsx';
import type { StatusText } from '../../../game/status.tsx';
import { useMessages } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { stageOf } from '../sync/stages.ts';
import { onlineWords } from '../words/index.ts';
import { TableDialogs } from './dialogs.tsx';
import type { TableSession } from './online-game.ts';
import { statusAt } from './online-status.ts';
import { Strip } from './opponent-header.tsx';

const ICONS = {
  device: { path: 'M3.5 6.5h11M3.5 6.5v10h9M14.5 9.5h6v11h-6zM17.5 17.5h.1' },
  flag: { path: 'M6 21V4M6 5c4-2.5 8 2.5 13 0v8c-5 2.5-9-2.5-13 0' },
} as const;
const TICK_MS = 250;

interface Props {
  readonly session: TableSession;
  readonly game: OpenGame;
  readonly cannotStore: boolean;
}

function useSecondsLeft({ table }: TableSession): number | undefined {
  const dueAt = table.dueAt.value;
  const read = (): number | undefined =>
    dueAt === undefined ? undefined : Math.max(0, Math.ceil((dueAt - performance.now()) / 1000));
  const [, setLast] = useState(read);
  useEffect(() => {
    const ticking = dueAt === undefined ? undefined : setInterval(() => setLast(read), TICK_MS);
    return () => clearInterval(ticking);
  }, [dueAt]);
  return read();
}

function Tools({
  session,
  cannotStore,
  isOverdue,
}: Omit<Props, 'game'> & { readonly isOverdue: boolean }): JSX.Element {
  const messages = useMessages();
  const text = onlineWords.value;
  const stage = stageOf(session.view);
  const isBeforeBattle = stage === 'invited' || stage === 'placing' || stage === 'waiting';
  return (
    <>
      {stage === 'invited' ? (
        <Button
          look="tool"
          class="is-fresh"
          icon="share"
          label={text.lobby.invite}
          onPress={() => messages.show({ name: 'invitation' })}
        />
      ) : (
        <Button
          look="tool"
          icon={{ path: REACT_ICON }}
          label={text.react}
          onPress={() => messages.show({ name: 'reactions' })}
        />
      )}
      {isOverdue && stage === 'theirs' ? (
        <Button
          key="claim"
          look="tool"
          class="is-urged"
          icon="records"
          label={text.claim}
          onPress={() => void session.claim()}
        />
      ) : (
        <Button
          look="tool"
          class={cannotStore ? 'is-urged' : undefined}
          icon={ICONS.device}
          label={text.device.button}
          onPress={() => messages.show({ name: 'device' })}
        />
      )}
      <Button
        look="tool"
        icon={ICONS.flag}
        label={isBeforeBattle ? text.callOff : text.resign}
        onPress={() => (isBeforeBattle ? session.callOff() : session.resign())}
      />
    </>
  );
}

/** The screens of any game, with the rival, the clock and the table's own buttons. */
export function TableScreen({ session, game, cannotStore }: Props): JSX.Element {
  const secondsLeft = useSecondsLeft(session);
  const isOverdue = secondsLeft === 0;
  const trimmings = {
    strip: <Strip session={session} secondsLeft={secondsLeft} />,
    tools: <Tools session={session} cannotStore={cannotStore} isOverdue={isOverdue} />,
    status: (usual: StatusText) => statusAt(session, usual, isOverdue),
  };
  return (
    <>
      {/* Where storage fails, Device does what Export does elsewhere. */}
      <GameScreen game={game} isThinking={false} cannotStore={false} trimmings={trimmings} />
      <TableDialogs session={session} />
    </>
  );
}
