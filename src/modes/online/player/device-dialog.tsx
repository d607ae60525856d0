import type { JSX } from 'preact';
import { Button } from '../../../ui/controls/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { OnlineContext } from '../client-interface.ts';
import { LinkField, QrCode } from '../game/link-and-qr-code.tsx';
import { fragmentFor } from '../secrets.ts';
import { onlineWords } from '../words/index.ts';

/** Whoever opens this link can play as the player. A new key is used only once the server has it. */
export function playerLink({ site, player }: OnlineContext): string {
  const { key = '', former } = player.stored ?? {};
  return `${site}?mode=online#${fragmentFor('player', former?.request === 'replace-key' ? former.key : key)}`;
}

async function disconnectOthers({ app, player, games }: OnlineContext): Promise<void> {
  const text = onlineWords.value.device;
  app.messages.show(null);
  // A new key that could not be stored would lock this device out too.
  if (app.store.problem.peek()) return app.messages.warn(text.notStored);
  player.disconnectOthers();
  await games.poll();
  if (player.stored?.former) app.messages.warn(text.disconnectsLater);
  else app.messages.inform(text.disconnected);
}

export function DeviceDialog({ context }: { readonly context: OnlineContext }): JSX.Element {
  const text = onlineWords.value.device;
  const link = playerLink(context);
  const ask = (): void =>
    context.app.messages.show({
      text: () => onlineWords.value.disconnectQuestion,
      onYes: () => void disconnectOthers(context),
    });
  return (
    <Dialog title={text.title} class="links">
      <div class="qr-row">
        <QrCode link={link} />
        <p>{text.about}</p>
      </div>
      <LinkField label={text.link} link={link} />
      <Button label={text.disconnect} onPress={ask} />
    </Dialog>
  );
}
