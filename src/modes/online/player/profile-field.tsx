import type { JSX } from 'preact';
import { useMessages, usePreferences } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { NicknameField } from '../../../ui/controls/name-field.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { faceOf, SAILORS, sailorOr } from '../sailors.ts';
import { onlineWords } from '../words/index.ts';
import './player.css';

export function AvatarChoice({ onChosen }: { readonly onChosen?: () => void }): JSX.Element {
  const preferences = usePreferences();
  const { avatar: title, sailors } = onlineWords.value.player;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid in older Safari
    <div class="avatars" role="group" aria-label={title}>
      {SAILORS.map((avatar) => (
        <Button
          key={avatar}
          look="bare"
          icon={faceOf(avatar)}
          label={sailors[avatar]}
          pressed={avatar === preferences.settings.value.avatar}
          onPress={() => {
            preferences.change({ avatar });
            onChosen?.();
          }}
        />
      ))}
    </div>
  );
}

function AvatarDialog(): JSX.Element {
  const messages = useMessages();
  return (
    <Dialog title={onlineWords.value.player.avatar}>
      <AvatarChoice onChosen={() => messages.show(null)} />
    </Dialog>
  );
}

/** The player's name, and their avatar, which opens the choice of another. */
export function ProfileField({ onEnter }: { readonly onEnter?: () => void }): JSX.Element {
  const messages = useMessages();
  const { avatar } = usePreferences().settings.value;
  const { name, player } = onlineWords.value;
  return (
    <div class="profile-field">
      <NicknameField label={name} onEnter={onEnter} />
      <Button
        look="bare"
        icon={faceOf(avatar)}
        label={`${player.avatar}: ${player.sailors[sailorOr(avatar)]}`}
        onPress={() => messages.show(<AvatarDialog />)}
      />
    </div>
  );
}
