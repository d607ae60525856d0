import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { useApp } from '../context.ts';
import { Button } from './button.tsx';

export function MuteButton(): JSX.Element {
  const app = useApp();
  const { muted } = app.settings.value;
  return (
    <Button
      look="bare"
      class="mute"
      icon={muted ? 'muted' : 'sound'}
      label={words.value.actions.mute}
      pressed={muted}
      onPress={() => app.change({ muted: !muted })}
    />
  );
}
