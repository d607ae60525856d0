import { rulesNamed } from '../../engine/match/presets.ts';
import type { LocalGame } from '../../game/local-game.ts';
import { type RulesChoice, RulesPicker } from '../../game/rules/rules-picker.tsx';
import { keepRulesButton } from '../../shell/games/keep-rules.ts';
import { changeTerms } from '../../shell/games/start-game.ts';
import type { App, GameSetup } from '../../shell/mode.ts';
import type { Address } from '../../shell/routing/address.ts';
import { share } from '../../shell/sharing/share.tsx';
import { challengeAddress } from '../../shell/sharing/share-game.ts';
import { readLink } from '../../storage/links/challenge-link.ts';
import { senderOf } from '../../storage/links/sender-name.ts';
import { startClassicAfter } from '../classic/rematch.ts';
import { classicWords } from '../classic/words/index.ts';
import { ChallengeBriefing, replyMessage, verdictOn } from './briefing-and-verdict.tsx';
import { nameButton } from './name-button.tsx';
import { challengeBack, newHiddenFleet, openChallenge } from './start.ts';
import { challengeWords } from './words/index.ts';

export { hideAFleet } from './start.ts';

export function open(app: App, { link = '' }: Address): void {
  const challenge = readLink(link);
  app.navigation.pendingAddress.value = challenge.ok ? { link } : null;
  if (challenge.ok) openChallenge(app, challenge.value, senderOf(link));
  else app.messages.warn(challengeWords.value.linkFaults[challenge.refusal]);
}

function setUpHiding(app: App, local: LocalGame): GameSetup {
  const { rules } = local.facts;
  const changeRules = (choice: RulesChoice): void =>
    changeTerms(app, local.game, newHiddenFleet(local.game, rulesNamed(choice.rules, choice)), {
      houseRules: choice.houseRules,
    });
  return {
    onFleetReady(fleet, placement) {
      // The fleet stays on the board, so that its owner sees the ships that were placed at random.
      placement.setFleet(fleet);
      const address = challengeAddress(app, { rules, fleet, par: 0, attacks: [], isAssisted: false });
      void share(app, { text: challengeWords.value.hide.message, address });
    },
    placement: () => ({
      labels: { start: challengeWords.value.hide.send, advice: challengeWords.value.hide.advice },
      terms: (
        <div class="terms">
          <RulesPicker rules={rules} opponent="friend" onChoose={changeRules} />
        </div>
      ),
    }),
  };
}

export function setUp(app: App, local: LocalGame): GameSetup {
  if (local.game.mode === 'hide') return setUpHiding(app, local);
  return {
    commands: { rematch: () => startClassicAfter(app, local.game) },
    shareMessage: () => replyMessage(app, local.game),
    battle: ({ view }) => ({
      briefing: <ChallengeBriefing game={local.game} chart={view.value.opponent.chart} />,
    }),
    results: () => ({
      verdict: verdictOn(local.game),
      shareLabel: challengeWords.value.sendBack,
      rematch: { label: classicWords.value.name, isExtra: true },
      tools: [
        { icon: 'play', label: challengeWords.value.back, onPress: () => challengeBack(app, local.game) },
        nameButton(app),
        ...keepRulesButton(app, local.facts.rules),
      ],
    }),
  };
}
