import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isShortName, tidyName } from '../../engine/player-name.ts';
import { words } from '../../i18n/words.ts';
import { usePreferences } from '../context.ts';
import { isImeKey } from './ime.ts';
import './form.css';

interface Props {
  readonly label: string;
  readonly name: string;
  readonly placeholder?: string;
  readonly onChange: (name: string) => void;
  readonly onEnter?: (() => void) | undefined;
}

/** Replaces `maxlength`, which counts UTF-16 units and so would cut a flag emoji in half. */
function cutToLength(field: HTMLInputElement): void {
  const { value, selectionEnd } = field;
  if (isShortName(value)) return;
  field.value = tidyName(value);
  field.setSelectionRange(selectionEnd, selectionEnd);
}

/** Reports the tidied name at every key. The field keeps the raw text, or a trailing space could not be typed. */
export function NameField({ label, name, placeholder, onChange, onEnter }: Props): JSX.Element {
  const [typed, setTyped] = useState(name);
  const onInput = (field: HTMLInputElement, isComposing: boolean): void => {
    // Changing the text would end an IME composition, so it is cut at the next key or on blur instead.
    if (!isComposing) cutToLength(field);
    setTyped(field.value);
    onChange(tidyName(field.value));
  };
  return (
    <label class="name-field">
      <span>{label}</span>
      <input
        type="text"
        value={typed}
        placeholder={placeholder ?? words.value.friends.optional}
        autocomplete="off"
        spellcheck={false}
        enterKeyHint="done"
        onInput={({ currentTarget, isComposing }) => onInput(currentTarget, isComposing)}
        onBlur={({ currentTarget }) => {
          cutToLength(currentTarget);
          setTyped(currentTarget.value);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || isImeKey(event) || !onEnter) return;
          event.preventDefault();
          onEnter();
        }}
      />
    </label>
  );
}

/** The player's own name, which signs their links and is shown to online opponents. */
export function NicknameField({ label, onEnter }: Partial<Pick<Props, 'label' | 'onEnter'>>): JSX.Element {
  const preferences = usePreferences();
  return (
    <NameField
      label={label ?? words.value.friends.nickname}
      name={preferences.settings.value.nickname}
      onChange={(nickname) => preferences.change({ nickname })}
      onEnter={onEnter}
    />
  );
}
