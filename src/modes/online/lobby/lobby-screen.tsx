import type { JSX, RenderableProps } from 'preact';
import type { RulesId } from '../../../engine/match/presets.ts';
import { Portrait } from '../../../game/opponent/portrait.tsx';
import { RulesCards } from '../../../game/rules/rules-cards.tsx';
import { MoreRulesButton, type RulesChoice, useChooseRules } from '../../../game/rules/rules-picker.tsx';
import { describeRules } from '../../../i18n/describe-rules.ts';
import type { Screen } from '../../../shell/routing/navigation.ts';
import type { StoredRival } from '../../../storage/formats/player-format.ts';
import { useMessages, usePreferences } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Switch } from '../../../ui/controls/switch.tsx';
import type { OnlineContext } from '../client-interface.ts';
import { onlineMenuWords } from '../menu-words/index.ts';
import { newGameButton, OnlinePanel, problemOf } from '../online-panel.tsx';
import { askToBlock, setBlocked } from '../player/blocking.ts';
import { ProfileField } from '../player/profile-field.tsx';
import { scoreAgainst } from '../rivalry.ts';
import { stripOf } from '../sailors.ts';
import { onlineWords } from '../words/index.ts';
import { CodeField } from './code-field.tsx';
import { Lobby } from './lobby.ts';

/** The terms of the game. `children` come before the clock. */
function Terms({ lobby, children }: RenderableProps<{ readonly lobby: Lobby }>): JSX.Element {
  const { rules, isTimed } = lobby;
  const [messages, preferences] = [useMessages(), usePreferences()];
  const text = onlineWords.value.lobby;
  const onChoose = ({ rules: friendRules, houseRules }: RulesChoice): void => {
    rules.value = friendRules;
    preferences.change({ friendRules, houseRules });
    messages.show(null);
  };
  const choice = { rules: lobby.chosenRules, onChoose };
  return (
    <>
      <RulesCards opponent="friend" chosen={rules.value} onChoose={useChooseRules(choice)} />
      <div class="about-rules">
        <p>{describeRules(lobby.chosenRules).about}</p>
        <MoreRulesButton opponent="friend" {...choice} />
      </div>
      {children}
      <div class="settings">
        <Switch
          label={text.timed}
          isOn={isTimed.value}
          onChange={(isOn) => {
            isTimed.value = isOn;
          }}
        />
      </div>
    </>
  );
}

function InviteButton({ lobby }: { readonly lobby: Lobby }): JSX.Element {
  const label = onlineWords.value.lobby.invite;
  return (
    <Button look="main" label={label} isIdle={lobby.isAsking.value} onPress={() => void lobby.invite()} />
  );
}

function RivalForm({
  context,
  lobby,
  rival,
}: Readonly<{ context: OnlineContext; lobby: Lobby; rival: StoredRival }>): JSX.Element {
  const text = onlineWords.value.rival;
  const name = rival.name || onlineMenuWords.value.friend;
  return (
    <>
      <div class="host">
        <Portrait src={stripOf(rival.avatar)} />
        <h2>
          {onlineMenuWords.value.you} <b>{scoreAgainst(rival).join('–')}</b> {name}
        </h2>
      </div>
      {rival.isBlocked ? (
        <>
          <p>{text.blocked(name)}</p>
          <Button label={text.unblock} onPress={() => void setBlocked(context, rival.id, false)} />
        </>
      ) : (
        <>
          <Terms lobby={lobby} />
          <InviteButton lobby={lobby} />
          <div class="aside">
            <Button label={text.block} onPress={() => askToBlock(context, rival)} />
          </div>
        </>
      )}
    </>
  );
}

/** With `rivalId`, the invitation goes straight to that past opponent. */
export function lobbyScreen(context: OnlineContext, rules: RulesId = 'sonar', rivalId?: string): Screen {
  const lobby = new Lobby(context, rules, rivalId);
  return {
    address: () => ({ mode: 'online', rules: lobby.rules.value, rival: rivalId }),
    render() {
      const { rival } = lobby;
      const { play, again } = onlineMenuWords.value;
      return (
        <OnlinePanel
          context={context}
          name="lobby"
          title={rival ? again : play}
          problem={problemOf(context, null, newGameButton(context))}
        >
          {rival ? (
            <RivalForm context={context} lobby={lobby} rival={rival} />
          ) : (
            <>
              <Terms lobby={lobby}>
                <ProfileField />
              </Terms>
              <InviteButton lobby={lobby} />
              <CodeField context={context} />
            </>
          )}
        </OnlinePanel>
      );
    },
    close: () => lobby.close(),
  };
}
