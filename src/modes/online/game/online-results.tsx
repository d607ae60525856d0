import type { JSX } from 'preact';
import { rulesNamed } from '../../../engine/match/presets.ts';
import { Portrait } from '../../../game/opponent/portrait.tsx';
import { SeriesScore } from '../../../game/results/series-score.tsx';
import { type RulesChoice, RulesDialog } from '../../../game/rules/rules-picker.tsx';
import type { ResultSlots } from '../../../game/screen-slots.ts';
import { describeRules } from '../../../i18n/describe-rules.ts';
import { words } from '../../../i18n/words.ts';
import { keepRulesButton } from '../../../shell/games/keep-rules.ts';
import type { Tool } from '../../../ui/controls/toolbar.tsx';
import { onlineMenuWords } from '../menu-words/index.ts';
import { notifyMeButton } from '../push/notify-me.tsx';
import { stripOf } from '../sailors.ts';
import { nameOfRival, onlineWords } from '../words/index.ts';
import type { OnlineGameSource } from './online-game-source.ts';
import { backToRoomButton, blockButton } from './online-tools.tsx';
import { reactionPortrait, reactionTools } from './reactions.tsx';

function Score({ source }: { readonly source: OnlineGameSource }): JSX.Element {
  const { view, context, score } = source;
  const isWon = view.events.at(-1)?.outcome === 'victory';
  const portraitOf = (avatar: string | undefined, isOwn: boolean): JSX.Element =>
    reactionPortrait(source, isOwn) ?? (
      <Portrait src={stripOf(avatar)} mood={isOwn === isWon ? 'gleeful' : 'beaten'} />
    );
  return (
    <SeriesScore
      names={[onlineMenuWords.value.you, nameOfRival(view)]}
      wins={score}
      portraits={[
        portraitOf(context.app.settings.value.avatar, true),
        portraitOf(view.rivalPlayer?.avatar, false),
      ]}
    />
  );
}

function otherRulesButton(source: OnlineGameSource): Tool {
  const { messages, preferences } = source.context.app;
  const { otherRules, rematchRules } = onlineWords.value;
  const onChoose = (choice: RulesChoice): void => {
    preferences.change({ friendRules: choice.rules, houseRules: choice.houseRules });
    messages.show(null);
    source.requestRematch(rulesNamed(choice.rules, choice));
  };
  const dialog = (
    <RulesDialog title={rematchRules} rules={source.view.rules} opponent="friend" onChoose={onChoose} />
  );
  return { icon: 'settings', label: otherRules, onPress: () => messages.show(dialog) };
}

/** The line under the headline: the new rules on offer, or who gave up. Undefined leaves the usual line. */
function verdictOf({ view, wantsRematch }: OnlineGameSource): string | undefined {
  const { type, outcome } = view.events.at(-1) ?? {};
  if (wantsRematch === 'rival' && view.rematchRules) return describeRules(view.rematchRules).about;
  const isForfeit = outcome === 'victory' && (type === 'resign' || type === 'claim');
  return isForfeit ? words.value.ending[type](nameOfRival(view)) : undefined;
}

export function onlineResults(source: OnlineGameSource): ResultSlots {
  const { wantsRematch, facts, context } = source;
  const { rematch, decline, withdraw } = onlineWords.value;
  const isOurs = wantsRematch === 'viewer';
  const answer: Tool = {
    icon: 'close',
    label: isOurs ? withdraw : decline,
    onPress: () => source.request(isOurs ? 'withdraw-rematch' : 'call-off'),
  };
  const reactions = reactionTools(source, 'results');
  const tools = [
    ...(wantsRematch ? [answer] : []),
    ...reactions.slice(0, 1),
    ...(isOurs ? notifyMeButton(context) : []),
    ...(source.view.room ? [] : [otherRulesButton(source)]),
    ...keepRulesButton(context.app, facts.rules),
    ...reactions.slice(1),
    ...blockButton(source),
  ];
  return {
    summary: () => <Score source={source} />,
    verdict: verdictOf(source),
    rematch: wantsRematch ? { label: rematch[wantsRematch], isIdle: isOurs } : undefined,
    next: backToRoomButton(source),
    tools,
  };
}
