import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Rules } from '../../../engine/board/rules.ts';
import { RULES_IDS, type RulesId } from '../../../engine/match/presets.ts';
import { HouseRulesDialog } from '../../../game/rules/house-rules-dialog.tsx';
import { describeRules } from '../../../i18n/describe-rules.ts';
import { words } from '../../../i18n/words.ts';
import type { Screen } from '../../../shell/routing/navigation.ts';
import { useMessages, usePreferences } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { isImeKey } from '../../../ui/controls/ime.ts';
import { NicknameField } from '../../../ui/controls/name-field.tsx';
import { Select } from '../../../ui/controls/select.tsx';
import { Switch } from '../../../ui/controls/switch.tsx';
import type { OnlineContext } from '../client-interface.ts';
import { onlineMenuWords } from '../menu-words/index.ts';
import { newGameButton, OnlinePanel, problemOf } from '../online-panel.tsx';
import { onlineWords } from '../words/index.ts';
import { Lobby } from './lobby.ts';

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

function LobbyForm({ lobby }: { readonly lobby: Lobby }): JSX.Element {
  const { rules, isTimed, isAsking } = lobby;
  const [messages, preferences] = [useMessages(), usePreferences()];
  const { terms, presets, house } = words.value;
  const text = onlineWords.value.lobby;
  const onUse = (houseRules: Rules): void => {
    preferences.change({ houseRules });
    messages.show(null);
  };
  return (
    <>
      <NicknameField label={onlineWords.value.name} />
      <div class="settings">
        <div>
          <span>{terms.rules}</span>
          <Select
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
            onPress={() => messages.show(<HouseRulesDialog start={lobby.chosenRules} onUse={onUse} />)}
          />
        )}
        <Switch
          label={text.timed}
          isOn={isTimed.value}
          onChange={(isOn) => {
            isTimed.value = isOn;
          }}
        />
      </div>
      <Button look="main" label={text.invite} isIdle={isAsking.value} onPress={() => void lobby.invite()} />
      <CodeField lobby={lobby} />
    </>
  );
}

export function lobbyScreen(context: OnlineContext, rules: RulesId = 'mini'): Screen {
  const lobby = new Lobby(context, rules);
  return {
    address: () => ({ mode: 'online', rules: lobby.rules.value }),
    render: () => (
      <OnlinePanel
        context={context}
        name="lobby"
        title={onlineMenuWords.value.play}
        problem={problemOf(context, null, newGameButton(context))}
      >
        <LobbyForm lobby={lobby} />
      </OnlinePanel>
    ),
    close: () => lobby.close(),
  };
}
