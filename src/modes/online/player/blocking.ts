import * as v from 'valibot';
import type { PublicPlayer } from '../../../protocol/replies.ts';
import type { OnlineContext } from '../client-interface.ts';
import { onlineMenuWords } from '../menu-words/index.ts';
import { explainRefusal, onlineWords } from '../words/index.ts';

export async function setBlocked(
  { app, server, player, games }: OnlineContext,
  rival: string,
  isBlocked: boolean,
): Promise<boolean> {
  const reply = await server.requestOnce(
    { type: 'block', key: player.key ?? '', rival, isBlocked },
    v.null(),
  );
  if (reply?.ok) await games.refreshRivals();
  else app.messages.warn(explainRefusal(reply?.refusal ?? { code: 'not-stored' }));
  return reply?.ok ?? false;
}

export function askToBlock(context: OnlineContext, rival: PublicPlayer): void {
  const { messages, navigation } = context.app;
  const name = rival.name || onlineMenuWords.value.friend;
  const block = async (): Promise<void> => {
    messages.show(null);
    if (!(await setBlocked(context, rival.id, true))) return;
    navigation.toMenu();
    messages.inform(onlineWords.value.rival.blocked(name));
  };
  messages.show({
    text: () => onlineWords.value.blockQuestion(name),
    prefersNo: true,
    onYes: () => void block(),
  });
}
