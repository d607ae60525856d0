import type { JSX } from 'preact';
import { SIDES } from '../../engine/match/match.ts';
import { useMessages, usePreferences } from '../../ui/context.ts';
import { Button } from '../../ui/controls/button.tsx';
import { NameField } from '../../ui/controls/name-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { twoPlayerWords } from './words/index.ts';

export function NamesDialog(): JSX.Element {
  const [messages, preferences] = [useMessages(), usePreferences()];
  const text = twoPlayerWords.value.names;
  const names = SIDES.map((side) => preferences.settings.value.playerNames[side] ?? '');
  const close = (): void => messages.show(null);
  return (
    <Dialog title={text.title}>
      {SIDES.map((side) => (
        <NameField
          key={side}
          label={text.labels[side] ?? ''}
          name={names[side] ?? ''}
          onChange={(name) => preferences.change({ playerNames: names.with(side, name) })}
          onEnter={side === 1 ? close : undefined}
        />
      ))}
      <Button look="main" label={text.done} onPress={close} />
    </Dialog>
  );
}
