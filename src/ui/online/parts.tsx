import type { JSX } from 'preact';
import type { Arrival } from '../../modes/online/join/join-request.ts';
import type { Lobby } from '../../modes/online/lobby/lobby.ts';
import { onlineWords } from '../../modes/online/words/index.ts';
import { usePreferences } from '../context.ts';
import { Button } from '../controls/button.tsx';
import { NameField } from '../controls/name-field.tsx';

export function OwnName({ onEnter }: { readonly onEnter?: () => void }): JSX.Element {
  const preferences = usePreferences();
  return (
    <NameField
      label={onlineWords.value.name}
      name={preferences.settings.value.nickname}
      onChange={(nickname) => preferences.change({ nickname })}
      onEnter={onEnter}
    />
  );
}

export function Unreachable({ place }: { readonly place: Lobby | Arrival }): JSX.Element {
  const { label, act } = place.instead;
  return (
    <>
      <p role="alert">{onlineWords.value.lobby.unreachable}</p>
      <Button label={label} onPress={act} />
    </>
  );
}
