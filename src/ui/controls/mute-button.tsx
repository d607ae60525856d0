import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { usePreferences } from '../context.ts';
import { Button } from './button.tsx';

export function MuteButton(): JSX.Element {
  const preferences = usePreferences();
  const { muted } = preferences.settings.value;
  return (
    <Button
      look="bare"
      class="mute"
      icon={muted ? 'muted' : 'sound'}
      label={words.value.actions.mute}
      pressed={muted}
      onPress={() => preferences.change({ muted: !muted })}
    />
  );
}
