import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RULES_IDS } from '../../../engine/match/presets.ts';
import type { Rules } from '../../../engine/sea/rules.ts';
import { describeRules } from '../../../i18n/rules.ts';
import { words } from '../../../i18n/words.ts';
import { useMessages, usePreferences } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { isImeKey } from '../../../ui/controls/ime.ts';
import { Choice } from '../../../ui/controls/select.tsx';
import { OwnName, Unreachable } from '../../../ui/online/parts.tsx';
import { onlineWords } from '../words/index.ts';
import type { Lobby } from './lobby.ts';

function CodeField({ lobby }: { readonly lobby: Lobby }): JSX.Element {
  const [typed, setTyped] = useState('');
  const text = onlineWords.value.lobby;
  return (
    <div class="code-field">
      <label class="name-field">
        <span>{text.code}</span>
        <input
          type="text"
          value={typed}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterKeyHint="go"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={(event) =>
            event.key === 'Enter' && !isImeKey(event) && lobby.find(event.currentTarget.value)
          }
        />
      </label>
      <Button label={text.open} onPress={() => lobby.find(typed)} />
    </div>
  );
}

export function LobbySheet({ lobby }: { readonly lobby: Lobby }): JSX.Element {
  const { rules, isTimed, isAsking, link } = lobby;
  const [messages, preferences] = [useMessages(), usePreferences()];
  const { terms, presets, house } = words.value;
  const text = onlineWords.value.lobby;
  const onUse = (houseRules: Rules): void => {
    preferences.change({ houseRules });
    messages.show(null);
  };
  if (link.state.value === 'down') return <Unreachable place={lobby} />;
  return (
    <>
      <OwnName />
      <div class="settings">
        <div>
          <span>{terms.rules}</span>
          <Choice
            label={terms.rules}
            value={rules.value}
            options={RULES_IDS.map((id) => [id, id === 'house' ? terms.house : presets[id].name])}
            onChoose={(id) => {
              rules.value = id;
            }}
          />
          <small class="detail">{describeRules(lobby.chosenRules).about}</small>
        </div>
        {rules.value === 'house' && (
          <Button
            icon="settings"
            label={house.change}
            onPress={() => messages.show({ name: 'house', rules: lobby.chosenRules, onUse })}
          />
        )}
        <label>
          <span>{text.timed}</span>
          <input
            type="checkbox"
            checked={isTimed.value}
            onChange={({ currentTarget }) => {
              isTimed.value = currentTarget.checked;
            }}
          />
        </label>
      </div>
      <Button look="main" label={text.invite} isIdle={isAsking.value} onPress={() => void lobby.invite()} />
      <CodeField lobby={lobby} />
    </>
  );
}
