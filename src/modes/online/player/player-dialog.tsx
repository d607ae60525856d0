import type { JSX } from 'preact';
import { Button } from '../../../ui/controls/button.tsx';
import { NicknameField } from '../../../ui/controls/name-field.tsx';
import { Switch } from '../../../ui/controls/switch.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { OnlineContext } from '../client-interface.ts';
import { onlineMenuWords } from '../menu-words/index.ts';
import { turnOnPush } from '../push/notify-me.tsx';
import { explainRefusal, onlineWords } from '../words/index.ts';
import { DeviceDialog } from './device-dialog.tsx';
import { AvatarChoice } from './profile-field.tsx';

async function forget({ app, player, push }: OnlineContext): Promise<void> {
  app.messages.show(null);
  const reply = await player.forget();
  if (!reply?.ok) return app.messages.warn(explainRefusal(reply?.refusal ?? { code: 'not-stored' }));
  app.navigation.toMenu();
  app.messages.inform(onlineWords.value.player.forgotten);
  await push.turnOff();
}

export function PlayerDialog({ context }: { readonly context: OnlineContext }): JSX.Element {
  const { app, player, push } = context;
  const { messages, preferences } = app;
  const text = onlineWords.value;
  const askToForget = (): void =>
    messages.show({
      text: () => onlineWords.value.forgetQuestion,
      prefersNo: true,
      onYes: () => void forget(context),
    });
  return (
    <Dialog title={onlineMenuWords.value.player}>
      {player.isUnknown && <p class="detail">{text.refusals['unknown-player']}</p>}
      <NicknameField label={text.name} />
      <AvatarChoice />
      <div class="settings">
        {player.key && (
          <Switch
            label={text.push.setting}
            isOn={push.isOn}
            onChange={(isOn) => void (isOn ? turnOnPush(context) : push.turnOff())}
          />
        )}
        <Switch
          label={text.reactions.mute}
          isOn={preferences.settings.value.muteReactions}
          onChange={(muteReactions) => preferences.change({ muteReactions })}
        />
      </div>
      <div class="answers">
        {player.key && (
          <Button
            label={text.device.others}
            onPress={() => messages.show(<DeviceDialog context={context} />)}
          />
        )}
        <Button label={text.player.forget} onPress={askToForget} />
      </div>
    </Dialog>
  );
}
