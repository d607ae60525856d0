import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH, tidyName } from '../../engine/names.ts';
import { words } from '../../i18n/words.ts';
import { usePreferences } from '../context.ts';

interface Props {
  readonly label: string;
  readonly name: string;
  readonly onChange: (name: string) => void;
  readonly onEnter?: (() => void) | undefined;
}

/** The name is kept, tidied, at every key. The field holds what was typed, or no space could ever end a word. */
export function NameField({ label, name, onChange, onEnter }: Props): JSX.Element {
  const [typed, setTyped] = useState(name);
  return (
    <label class="name-field">
      <span>{label}</span>
      <input
        type="text"
        value={typed}
        maxLength={MAX_NAME_LENGTH}
        placeholder={words.value.friends.optional}
        autocomplete="off"
        spellcheck={false}
        enterKeyHint="done"
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          onChange(tidyName(value));
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.isComposing || !onEnter) return;
          event.preventDefault();
          onEnter();
        }}
      />
    </label>
  );
}

/** The name that signs the player's links. */
export function NicknameField({ onEnter }: Pick<Props, 'onEnter'>): JSX.Element {
  const preferences = usePreferences();
  return (
    <NameField
      label={words.value.friends.nickname}
      name={preferences.settings.value.nickname}
      onChange={(nickname) => preferences.change({ nickname })}
      onEnter={onEnter}
    />
  );
}
