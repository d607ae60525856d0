import type { JSX } from 'preact';
import { rulesNamed } from '../../engine/match/presets.ts';
import type { LocalGame } from '../../game/local-game.ts';
import { Replay } from '../../game/replay/replay.ts';
import { Total } from '../../game/results/results.tsx';
import { type RulesChoice, RulesPicker } from '../../game/rules/rules-picker.tsx';
import type { BattleProps } from '../../game/screen-slots.ts';
import { changeTerms } from '../../shell/games/start-game.ts';
import type { App, GameSetup, OpenOptions } from '../../shell/mode.ts';
import type { Address } from '../../shell/routing/address.ts';
import { shareLink } from '../../shell/sharing/share-game.ts';
import { type Game, isOver } from '../../storage/games/game.ts';
import { readLink } from '../../storage/links/challenge-link.ts';
import { senderOf } from '../../storage/links/sender-name.ts';
import type { ButtonSpec } from '../../ui/controls/button.tsx';
import { NicknameField } from '../../ui/controls/name-field.tsx';
import { startClassicAfter } from '../classic/rematch.ts';
import { classicWords } from '../classic/words/index.ts';
import { ChallengeBriefing, shareReply, verdictOn } from './briefing-and-verdict.tsx';
import { challengeBack, newHiddenFleet, openChallenge } from './start.ts';
import { challengeWords } from './words/index.ts';
import './challenge.css';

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
      shareLink(app, challengeWords.value.hide.message, {
        rules,
        fleet,
        par: 0,
        attacks: [],
        isAssisted: false,
      });
    },
    placement: () => ({
      labels: { start: challengeWords.value.hide.send, advice: challengeWords.value.hide.advice },
      terms: (
        <div class="terms">
          <RulesPicker rules={rules} onChoose={changeRules} />
        </div>
      ),
    }),
  };
}

function HuntSummary({ hunt, ...props }: BattleProps & { readonly hunt: Game }): JSX.Element {
  const verdict = verdictOn(hunt);
  return (
    <>
      {verdict && <h2 class="verdict">{verdict}</h2>}
      <Total {...props} />
      <NicknameField onEnter={() => props.game.session.dispatch({ type: 'share' })} />
    </>
  );
}

export function setUp(app: App, local: LocalGame, { isReopened }: OpenOptions): GameSetup {
  if (local.game.mode === 'hide') return setUpHiding(app, local);
  const suggestions = (): ButtonSpec[] => [
    { label: challengeWords.value.back, onPress: () => challengeBack(app, local.game) },
  ];
  if (local.game.mode === 'reply' && isOver(local.game))
    return {
      start(session) {
        const replay = new Replay(local.game.match, {
          ...app,
          whenCanvasReady: () => app.canvas.whenSettled(),
        });
        session.show(replay);
        if (!isReopened) void replay.play();
      },
      results: () => ({ suggestions: suggestions() }),
    };
  return {
    commands: { rematch: () => startClassicAfter(app, local.game), share: () => shareReply(app, local.game) },
    battle: ({ view }) => ({
      briefing: <ChallengeBriefing game={local.game} chart={view.value.opponent.chart} />,
    }),
    results: () => ({
      summary: (props) => <HuntSummary hunt={local.game} {...props} />,
      shareLabel: challengeWords.value.sendBack,
      rematch: { label: classicWords.value.name },
      suggestions: suggestions(),
    }),
  };
}
