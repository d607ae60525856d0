import type { JSX } from 'preact';
import { SIDES } from '../../engine/match/match.ts';
import { words } from '../../i18n/words.ts';
import { useMessages, usePreferences } from '../../ui/context.ts';
import { Button } from '../../ui/controls/button.tsx';
import { NameField } from '../../ui/controls/name-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';

export function NamesDialog(): JSX.Element {
  const [messages, preferences] = [useMessages(), usePreferences()];
  const { friends, terms } = words.value;
  const names = SIDES.map((side) => preferences.settings.value.playerNames[side] ?? '');
  const close = (): void => messages.show(null);
  return (
    <Dialog title={terms.names}>
      {SIDES.map((side) => (
        <NameField
          key={side}
          label={friends.players[side] ?? ''}
          name={names[side] ?? ''}
          onChange={(name) => preferences.change({ playerNames: names.with(side, name) })}
          onEnter={side === 1 ? close : undefined}
        />
      ))}
      <Button look="main" label={friends.done} onPress={close} />
    </Dialog>
  );
}
