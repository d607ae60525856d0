import { signal } from '@preact/signals-core';
import type { JSX } from 'preact';
import { Portrait } from '../../../game/opponent/portrait.tsx';
import { words } from '../../../i18n/words.ts';
import { PlayerState, type PublicPlayer, type Refusal } from '../../../protocol/replies.ts';
import type { Screen } from '../../../shell/routing/navigation.ts';
import { Button } from '../../../ui/controls/button.tsx';
import type { OnlineContext } from '../client-interface.ts';
import { newGameButton, OnlinePanel, problemOf } from '../online-panel.tsx';
import { stripOf } from '../sailors.ts';
import { fragmentFor } from '../secrets.ts';
import { onlineWords } from '../words/index.ts';

interface Props {
  readonly context: OnlineContext;
  readonly linkedKey: string;
  readonly linked: PublicPlayer;
}

function MoveForm({ context: { app, player }, linkedKey, linked }: Props): JSX.Element {
  const text = onlineWords.value.move;
  const move = (): void => {
    if (player.key !== linkedKey) player.moveHere(linkedKey, linked);
    app.navigation.toMenu();
    app.messages.inform(text.done);
  };
  return (
    <>
      <div class="host">
        <Portrait src={stripOf(linked.avatar)} />
        <h2>{text.title(linked.name)}</h2>
      </div>
      <p>{player.key && player.key !== linkedKey ? text.merges : text.about}</p>
      <Button look="main" label={text.yes} onPress={move} />
      <Button label={words.value.actions.cancel} onPress={() => app.navigation.toMenu()} />
    </>
  );
}

/** Opens a player's own link. It asks first, since somebody else's link would give them this device's games. */
export function moveScreen(context: OnlineContext, key: string): Screen {
  const [linked, refusal] = [signal<PublicPlayer | null>(null), signal<Refusal | null>(null)];
  let isOpen = true;
  void context.server
    .request({ type: 'sync', key, versions: {}, seats: [], isVisible: false }, PlayerState, () => isOpen)
    .then(async (reply) => {
      // The device's own player is settled first, so that an unfinished change of its key is not lost.
      await context.games.poll();
      if (reply?.ok) linked.value = reply.value.player;
      else refusal.value = reply?.refusal ?? null;
    });
  return {
    address: () => ({ mode: 'online', link: fragmentFor('player', key) }),
    render() {
      const problem = problemOf(context, refusal.value, newGameButton(context));
      const isOutdated = refusal.value?.code === 'unknown-player';
      return (
        <OnlinePanel
          context={context}
          name="move"
          problem={problem && isOutdated ? { ...problem, text: onlineWords.value.move.outdated } : problem}
        >
          {linked.value ? (
            <MoveForm context={context} linkedKey={key} linked={linked.value} />
          ) : (
            <p>{onlineWords.value.move.looking}</p>
          )}
        </OnlinePanel>
      );
    },
    close() {
      isOpen = false;
    },
  };
}
