import type { JSX } from 'preact';
import { WEAPONS } from '../../../engine/board/rules.ts';
import { presetOf } from '../../../engine/match/presets.ts';
import { TopicItem } from '../../../game/help/topic-item.tsx';
import { Portrait } from '../../../game/opponent/portrait.tsx';
import { describeRules } from '../../../i18n/describe-rules.ts';
import type { Screen } from '../../../shell/routing/navigation.ts';
import { Button } from '../../../ui/controls/button.tsx';
import type { OnlineContext } from '../client-interface.ts';
import { onlineMenuWords } from '../menu-words/index.ts';
import { newGameButton, OnlinePanel, problemOf } from '../online-panel.tsx';
import { askToBlock } from '../player/blocking.ts';
import { ProfileField } from '../player/profile-field.tsx';
import { describeRivalry } from '../rivalry.ts';
import { stripOf } from '../sailors.ts';
import { fragmentFor } from '../secrets.ts';
import { onlineWords } from '../words/index.ts';
import { JoinRequest } from './join-request.ts';

function JoinForm({
  context,
  request,
}: Readonly<{ context: OnlineContext; request: JoinRequest }>): JSX.Element {
  const { joining: text, decline, rival: rivalText } = onlineWords.value;
  const { friend, challenges } = onlineMenuWords.value;
  const invitation = request.invitation.value;
  if (!invitation) return <p>{text.looking}</p>;

  const { host, avatar, rules, isTimed, challenger } = invitation;
  const rival = context.player.stored?.rivals.find(({ id }) => id === challenger?.id);
  const { name, about } = describeRules(rules);
  const topics = [
    ...(rules.hasSonar ? (['sonar'] as const) : []),
    ...WEAPONS.filter((weapon) => rules.weapons?.[weapon]),
  ];
  const join = (): void => void request.join();
  return (
    <>
      <div class="host">
        <Portrait src={stripOf(avatar)} />
        <h2>{(challenger ? challenges : text.from)(host || friend)}</h2>
      </div>
      <p>
        {rival && `${describeRivalry(rival)} · `}
        <strong>{name}</strong>
        {!(topics.length > 0 && presetOf(rules)) && ` · ${about}`}
      </p>
      {topics.length > 0 && (
        <ul class="topics">
          {topics.map((topic) => (
            <TopicItem key={topic} topic={topic} text={text.rules[topic]} />
          ))}
        </ul>
      )}
      {isTimed && <p class="detail">{text.timed}</p>}
      {!challenger && <ProfileField onEnter={join} />}
      <Button look="main" label={text.join} isIdle={request.isAsking.value} onPress={join} />
      {challenger && (
        <div class="answers">
          <Button label={decline} onPress={() => void request.decline()} />
          <Button label={rivalText.block} onPress={() => askToBlock(context, challenger)} />
        </div>
      )}
    </>
  );
}

export function joinScreen(context: OnlineContext, code: string, linkedSecret: string | undefined): Screen {
  const request = new JoinRequest(context, code, linkedSecret);
  return {
    address: () => ({ join: code, link: linkedSecret && fragmentFor('seat', linkedSecret) }),
    render: () => (
      <OnlinePanel
        context={context}
        name="join"
        problem={problemOf(context, request.refusal.value, newGameButton(context))}
      >
        <JoinForm context={context} request={request} />
      </OnlinePanel>
    ),
    close: () => request.close(),
  };
}
