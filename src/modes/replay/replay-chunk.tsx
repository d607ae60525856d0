// Replays are a download of their own, because a player who is sent none never needs them.
import type { GameSession } from '../../game/game-session.ts';
import type { LocalGame } from '../../game/local-game.ts';
import type { App, GameSetup, OpenOptions } from '../../shell/mode.ts';
import type { Address } from '../../shell/routing/address.ts';
import { readReplayLink } from '../../storage/links/replay-link.ts';
import { challengeBack } from '../challenge/start.ts';
import { challengeWords } from '../challenge/words/index.ts';
import { replyCaption } from './captions.ts';
import { replayLayout } from './replay-layout.tsx';
import { replayOf, replayScreen } from './replay-screen.tsx';
import { isSpoiler, spoilerScreen } from './spoiler-screen.tsx';

export function open(app: App, { link = '' }: Address): void {
  const recorded = readReplayLink(link);
  if (!recorded.ok) {
    app.navigation.toMenu();
    app.messages.warn(challengeWords.value.linkFaults[recorded.refusal]);
    return;
  }
  const { date } = recorded.value;
  app.navigation.show(() =>
    date && isSpoiler(app, date) ? spoilerScreen(app, date, link) : replayScreen(app, recorded.value, link),
  );
}

/** A friend's hunt of the player's fleet. */
export function setUp(app: App, local: LocalGame, { isReopened }: OpenOptions): GameSetup {
  const replay = replayOf(app, local.game.match);
  const hunter = (): string => local.game.names?.[0] || challengeWords.value.friend;
  return {
    start(session: GameSession) {
      session.show(replay);
      if (!isReopened) void replay.play();
    },
    layout: (game) =>
      replayLayout({
        replay,
        game,
        names: [hunter()],
        isOwnFleet: true,
        caption: replyCaption(replay, hunter(), local.facts.par ?? 0),
        next: { label: challengeWords.value.back, onPress: () => challengeBack(app, local.game) },
      }),
  };
}
